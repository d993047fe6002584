import { vec3 } from 'gamespace/math';
import type { Mesh } from '../backend.ts';
import type { Instances } from '../draw/instances.ts';
import { skinnedBounds, skinnedPositions } from '../draw/skinning.ts';
import { invert, transformPoint } from '../matrix.ts';
import { boundsOf } from '../draw/mesh.ts';
import type { Piece } from '../draw/piece.ts';
import type { Ray } from '../camera/viewpoint.ts';

export interface Strike {
  readonly piece: Piece;
  /** The ray's parameter where it strikes. */
  readonly depth: number;
}

/** The nearest piece that a ray strikes, of those that `stops` accepts. It tests the triangles that are drawn. */
export function raycast(
  ray: Ray,
  lists: Iterable<Instances>,
  stops: (piece: Piece) => boolean,
): Strike | undefined {
  let nearest: Strike | undefined;
  for (const instances of lists) {
    const { joints, mesh, surface, pieces, batch, stride } = instances;
    if (pieces.length === 0) continue;
    for (const index of joints ? (mayReach(ray, mesh, joints) ? [0] : []) : nearMisses(ray, instances)) {
      const piece = pieces[index];
      const depth = joints
        ? strikeMesh(ray, { ...batch.mesh, positions: skinnedPositions(mesh, joints) }, surface.doubleSided)
        : strikeMesh(intoLocalSpace(ray, batch.matrices, index * stride), mesh, surface.doubleSided);
      // Equal depths go to the lower slot, as the order within a list depends on its history.
      const isNearer =
        nearest === undefined ||
        depth < nearest.depth ||
        (depth === nearest.depth && piece.slot < nearest.piece.slot);
      if (depth <= ray.far && isNearer && stops(piece)) nearest = { piece, depth };
    }
  }
  return nearest;
}

/** The copies whose bounding sphere the ray's line passes through. One pass over the buffer needs no tree to keep up. */
function nearMisses({ origin, direction }: Ray, { batch, stride, pieces, mesh }: Instances): number[] {
  const { matrices } = batch;
  const { x: originX, y: originY, z: originZ } = origin;
  const { x: alongX, y: alongY, z: alongZ } = vec3.normalize(direction);
  const { centre, radius } = boundsOf(mesh);
  const reach = (vec3.length(centre) + radius) ** 2;
  const indices: number[] = [];
  for (let index = 0, at = 0; index < pieces.length; index++, at += stride) {
    const x = matrices[at + 12] - originX;
    const y = matrices[at + 13] - originY;
    const z = matrices[at + 14] - originZ;
    const along = x * alongX + y * alongY + z * alongZ;
    // No direction is stretched by more than the root of the sum of the matrix's squares.
    let stretch = 0;
    for (let axis = at; axis < at + 12; axis += 4) {
      stretch +=
        matrices[axis] * matrices[axis] +
        matrices[axis + 1] * matrices[axis + 1] +
        matrices[axis + 2] * matrices[axis + 2];
    }
    if (x * x + y * y + z * z - along * along <= reach * stretch) indices.push(index);
  }
  return indices;
}

function mayReach({ origin, direction }: Ray, mesh: Mesh, joints: Float32Array): boolean {
  const { centre, radius } = skinnedBounds(mesh, joints);
  return vec3.length(vec3.cross(vec3.subtract(centre, origin), vec3.normalize(direction))) <= radius;
}

function intoLocalSpace(ray: Ray, matrices: Float32Array, at: number): Ray {
  const inverse = invert(Float64Array.from(matrices.subarray(at, at + 16)));
  const origin = transformPoint(inverse, 0, ray.origin);
  return { ...ray, origin, direction: transformPoint(inverse.fill(0, 12), 0, ray.direction) };
}

/** A ray along an edge must not slip between the two triangles that share it. */
const EDGE_MARGIN = 1e-9;

/** The ray's parameter at the first triangle that it strikes, or infinity. */
function strikeMesh(
  { origin, direction, near }: Ray,
  { positions, indices }: Mesh,
  doubleSided: boolean,
): number {
  const { x: dx, y: dy, z: dz } = direction;
  let nearest = Infinity;
  for (let corner = 0; corner < indices.length; corner += 3) {
    const a = indices[corner] * 3;
    const b = indices[corner + 1] * 3;
    const c = indices[corner + 2] * 3;
    // Solves origin + depth × direction = a + u × (b − a) + v × (c − a) by Cramer's rule.
    const abX = positions[b] - positions[a];
    const abY = positions[b + 1] - positions[a + 1];
    const abZ = positions[b + 2] - positions[a + 2];
    const acX = positions[c] - positions[a];
    const acY = positions[c + 1] - positions[a + 1];
    const acZ = positions[c + 2] - positions[a + 2];
    const normalX = abY * acZ - abZ * acY;
    const normalY = abZ * acX - abX * acZ;
    const normalZ = abX * acY - abY * acX;
    const facing = -(dx * normalX + dy * normalY + dz * normalZ);
    if (doubleSided ? facing === 0 : !(facing > 0)) continue;

    const fromX = origin.x - positions[a];
    const fromY = origin.y - positions[a + 1];
    const fromZ = origin.z - positions[a + 2];
    const depth = (fromX * normalX + fromY * normalY + fromZ * normalZ) / facing;
    if (!(depth >= near && depth < nearest)) continue;
    const sweepX = fromY * dz - fromZ * dy;
    const sweepY = fromZ * dx - fromX * dz;
    const sweepZ = fromX * dy - fromY * dx;
    const u = (acX * sweepX + acY * sweepY + acZ * sweepZ) / facing;
    const v = -(abX * sweepX + abY * sweepY + abZ * sweepZ) / facing;
    if (u >= -EDGE_MARGIN && v >= -EDGE_MARGIN && u + v <= 1 + EDGE_MARGIN) nearest = depth;
  }
  return nearest;
}
