import type { Mesh } from 'gamespace/adapters/stage';

/** For each edge of each triangle, the triangle on its other side, or −1. */
const knownNeighbours = new WeakMap<Mesh, Int32Array>();

const nextCorner = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1);

function neighboursOf(mesh: Mesh): Int32Array {
  if (knownNeighbours.has(mesh)) return knownNeighbours.get(mesh)!;
  const edge = (from: number, to: number): string => `${mesh.indices[from]} ${mesh.indices[to]}`;
  const corners = [...mesh.indices.keys()];
  const owners = new Map(corners.map((corner) => [edge(corner, nextCorner(corner)), Math.floor(corner / 3)]));
  const neighbours = Int32Array.from(corners, (corner) => owners.get(edge(nextCorner(corner), corner)) ?? -1);
  knownNeighbours.set(mesh, neighbours);
  return neighbours;
}

/**
 * The outline of the triangles that face the camera, given each vertex's pixel and depth. A canvas is
 * slow with many triangles, and the edges between two of them cancel out, so those are left out.
 */
export function outlineOf(mesh: Mesh, points: Float32Array, doubleSided: boolean): Path2D {
  const { indices } = mesh;
  const [x, y] = [0, 1].map((axis) => (corner: number) => points[indices[corner] * 3 + axis]);
  const facing = new Int8Array(indices.length / 3).map((_, triangle) => {
    const [a, b, c] = [triangle * 3, triangle * 3 + 1, triangle * 3 + 2];
    const side = Math.sign((y(b) - y(a)) * (x(c) - x(a)) - (x(b) - x(a)) * (y(c) - y(a)));
    return doubleSided ? side : Math.max(side, 0);
  });

  // By the vertex that each starts from. Edges of the far side are reversed, so that all wind one way.
  const edges = new Map<number, number[]>();
  neighboursOf(mesh).forEach((neighbour, corner) => {
    const side = facing[Math.floor(corner / 3)];
    if (side === 0 || (neighbour >= 0 && facing[neighbour] === side)) return;
    const [from, to] = side > 0 ? [corner, nextCorner(corner)] : [nextCorner(corner), corner];
    if (edges.get(indices[from])?.push(indices[to]) === undefined) edges.set(indices[from], [indices[to]]);
  });

  const path = new Path2D();
  for (const [start, ends] of edges) {
    while (ends.length > 0) {
      path.moveTo(points[start * 3], points[start * 3 + 1]);
      for (let at = ends.pop(); at !== undefined; at = edges.get(at)?.pop())
        path.lineTo(points[at * 3], points[at * 3 + 1]);
    }
  }
  return path;
}
