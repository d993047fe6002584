import type { Mesh } from '../backend.ts';

/** The shapes, and then the quad of a sprite and the coarse cylinder and sphere of a line. */
export type PrimitiveKind =
  'box' | 'sphere' | 'cylinder' | 'cone' | 'capsule' | 'plane' | 'card' | 'rod' | 'bead';

/** A point of an outline that is spun about Y, and the outline's normal there. */
type OutlinePoint = readonly [radius: number, y: number, outward: number, upward: number];
type Triple = readonly [number, number, number];

class MeshBuilder {
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly indices: number[] = [];

  /** A sheet of quads. Seen from outside, columns run to the right and rows run down. */
  sheet(
    columns: number,
    rows: number,
    vertexAt: (column: number, row: number) => [position: Triple, normal: Triple, uv: readonly number[]],
  ): this {
    const first = this.positions.length / 3;
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const [position, normal, uv] = vertexAt(column, row);
        this.positions.push(...position);
        this.normals.push(...normal);
        this.uvs.push(...uv);
        if (row === 0 || column === 0) continue;
        const bottomRight = first + row * (columns + 1) + column;
        const topRight = bottomRight - columns - 1;
        this.triangle(topRight - 1, bottomRight - 1, bottomRight);
        this.triangle(topRight - 1, bottomRight, topRight);
      }
    }
    return this;
  }

  /** An outline, from the top down, spun about Y. A texture wraps round it from the back, or lies flat on a disc. */
  spin(outline: OutlinePoint[], segments = 24): this {
    let length = 0;
    const lengths = outline.map(
      ([radius, y], at) => (length += at && Math.hypot(radius - outline[at - 1][0], y - outline[at - 1][1])),
    );
    const isDisc = outline[0][1] === outline[1][1];
    return this.sheet(segments, outline.length - 1, (column, row) => {
      const [radius, y, outward, upward] = outline[row];
      const angle = ((column % segments) / segments) * 2 * Math.PI;
      const [x, z] = [-Math.sin(angle), -Math.cos(angle)];
      const uv = isDisc
        ? [0.5 + x * radius, 0.5 + z * radius * upward]
        : [column / segments, lengths[row] / length];
      return [[x * radius, y, z * radius], [x * outward, upward, z * outward], uv];
    });
  }

  /** A unit square that faces along `normal`, at `distance` from the origin. */
  square(normal: Triple, right: Triple, distance: number): this {
    const [nx, ny, nz] = normal;
    const up = [ny * right[2] - nz * right[1], nz * right[0] - nx * right[2], nx * right[1] - ny * right[0]];
    return this.sheet(1, 1, (column, row) => {
      const along = (axis: number): number =>
        normal[axis] * distance + right[axis] * (column - 0.5) + up[axis] * (0.5 - row);
      return [[along(0), along(1), along(2)], normal, [column, row]];
    });
  }

  build(): Mesh {
    return {
      positions: new Float32Array(this.positions),
      normals: new Float32Array(this.normals),
      uvs: new Float32Array(this.uvs),
      indices: new Uint16Array(this.indices),
    };
  }

  /** Where a sheet closes to a point, half of each quad has no area and is left out. */
  private triangle(...corners: [number, number, number]): void {
    const places = corners.map((corner) => this.positions.slice(corner * 3, corner * 3 + 3).join());
    if (new Set(places).size === 3) this.indices.push(...corners);
  }
}

/** A quarter circle of radius ½ about a point on the axis: from the top pole, or on to the bottom one. */
function arc(centre: number, half: 'top' | 'bottom', steps = 8): OutlinePoint[] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const fromPole = ((half === 'top' ? step : steps - step) / steps) * (Math.PI / 2);
    const [outward, upward] = [Math.sin(fromPole), Math.cos(fromPole) * (half === 'top' ? 1 : -1)];
    return [outward / 2, centre + upward / 2, outward, upward];
  });
}

const LID: OutlinePoint[] = [
  [0, 0.5, 0, 1],
  [0.5, 0.5, 0, 1],
];
const WALL: OutlinePoint[] = [
  [0.5, 0.5, 1, 0],
  [0.5, -0.5, 1, 0],
];
const BASE: OutlinePoint[] = [
  [0.5, -0.5, 0, -1],
  [0, -0.5, 0, -1],
];
const SLOPE = [2 / Math.sqrt(5), 1 / Math.sqrt(5)] as const;

const recipes: Record<PrimitiveKind, (mesh: MeshBuilder) => MeshBuilder> = {
  card: (mesh) => mesh.square([0, 0, 1], [1, 0, 0], 0),
  rod: (mesh) => mesh.spin(WALL, 8),
  bead: (mesh) => mesh.spin([...arc(0, 'top', 2), ...arc(0, 'bottom', 2).slice(1)], 8),
  plane: (mesh) => mesh.square([0, 1, 0], [1, 0, 0], 0),
  box: (mesh) =>
    [1, -1].reduce(
      (sides, sign) =>
        sides
          .square([sign, 0, 0], [0, 0, -sign], 0.5)
          .square([0, sign, 0], [1, 0, 0], 0.5)
          .square([0, 0, sign], [sign, 0, 0], 0.5),
      mesh,
    ),
  sphere: (mesh) => mesh.spin([...arc(0, 'top'), ...arc(0, 'bottom').slice(1)]),
  capsule: (mesh) => mesh.spin([...arc(0.5, 'top'), ...arc(-0.5, 'bottom')]),
  cylinder: (mesh) => mesh.spin(LID).spin(WALL).spin(BASE),
  // The rings on the way down keep the facets that meet at the tip from showing.
  cone: (mesh) => mesh.spin([0, 0.1, 0.35, 1].map((down) => [down / 2, 0.5 - down, ...SLOPE])).spin(BASE),
};

const built: Partial<Record<PrimitiveKind, Mesh>> = {};

/** The vertex data of a shape. Every engine is given this same data, so outlines and picks agree. */
export function primitive(kind: PrimitiveKind): Mesh {
  return (built[kind] ??= recipes[kind](new MeshBuilder()).build());
}
