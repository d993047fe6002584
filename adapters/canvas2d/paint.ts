import { skinnedPositions, toSrgb, type Batch, type Rgb, type Viewpoint } from 'gamespace/adapters/stage';
import { quat, vec3 } from 'gamespace/math';
import { outlineOf } from './outline.ts';

/** One copy of a mesh, ready to fill. */
interface Patch {
  readonly path: Path2D;
  readonly fill: string;
  /** How far its nearest point is from the camera. */
  readonly depth: number;
}

function css(color: Rgb, opacity = 1): string {
  return `rgb(${toSrgb(color)
    .map((channel) => Math.round(channel * 255))
    .join(' ')} / ${opacity})`;
}

/** For each of a pixel's x and y, and for depth, the four numbers that give it from a point in the world. */
function projectionOf(
  { position, rotation, halfWidth, halfHeight }: Viewpoint,
  width: number,
  height: number,
): number[][] {
  const row = (x: number, y: number, z: number, offset: number): number[] => {
    const axis = quat.rotate(rotation, vec3.of(x, y, z));
    return [axis.x, axis.y, axis.z, offset - vec3.dot(axis, position)];
  };
  return [
    row(width / 2 / halfWidth, 0, 0, width / 2),
    row(0, -height / 2 / halfHeight, 0, height / 2),
    row(0, 0, -1, 0),
  ];
}

function patchOf(
  { mesh, surface, matrices, colors, joints }: Batch,
  copy: number,
  projection: number[][],
): Patch {
  const positions = joints ? skinnedPositions(mesh, joints) : mesh.positions;
  const matrix = matrices.subarray(copy * 16);
  const points = new Float32Array(positions.length);
  projection.forEach((row, axis) => {
    const along = (column: number): number =>
      joints ? row[column] : row.reduce((sum, factor, at) => sum + factor * matrix[column * 4 + at], 0);
    const [x, y, z, offset] = [0, 1, 2, 3].map(along);
    for (let at = 0; at < points.length; at += 3)
      points[at + axis] = x * positions[at] + y * positions[at + 1] + z * positions[at + 2] + offset;
  });
  let depth = Infinity;
  for (let at = 2; at < points.length; at += 3) depth = Math.min(depth, points[at]);

  // A mesh with a colour for each vertex is filled with its first.
  const [red, green, blue, opacity] = {
    copies: colors.subarray(copy * 4),
    vertices: mesh.colors,
    nowhere: undefined,
  }[surface.colorsFrom] ?? [1, 1, 1, 1];
  const color: Rgb = [red * surface.color[0], green * surface.color[1], blue * surface.color[2]];
  const lit: Rgb =
    surface.shading === 'unlit'
      ? color
      : [color[0] + surface.emissive[0], color[1] + surface.emissive[1], color[2] + surface.emissive[2]];
  return {
    path: outlineOf(mesh, points, surface.doubleSided),
    fill: css(lit, surface.translucent ? opacity * surface.opacity : 1),
    depth,
  };
}

/** Paints whole objects from the farthest to the nearest. */
export function paint(
  context: CanvasRenderingContext2D,
  batches: Iterable<Batch>,
  viewpoint: Viewpoint,
  background: Rgb,
): void {
  const { width, height } = context.canvas;
  const projection = projectionOf(viewpoint, width, height);
  const patches = [...batches]
    .flatMap((batch) => Array.from({ length: batch.count }, (_, copy) => patchOf(batch, copy, projection)))
    .filter(({ depth }) => depth >= viewpoint.near && depth <= viewpoint.far)
    .sort((a, b) => b.depth - a.depth);

  context.fillStyle = css(background);
  context.fillRect(0, 0, width, height);
  for (const { path, fill } of patches) {
    context.fillStyle = fill;
    context.fill(path);
  }
}
