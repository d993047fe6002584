import { vec3 } from 'gamespace/math';
import type { Mesh } from '../backend.ts';
import type { Instances } from '../draw/instances.ts';
import { skinnedBounds, skinnedPositions } from '../draw/skinning.ts';
import { invert, transformPoint } from '../matrix.ts';
import type { Piece } from '../draw/piece.ts';
import type { Ray } from '../camera/viewpoint.ts';

export interface Strike {
  readonly piece: Piece;
  /** The ray's parameter where it strikes. */
  readonly depth: number;
}

/** A copy whose bounding sphere the ray passes through, and the ray's parameter before which it cannot be struck. */
interface Candidate {
  readonly instances: Instances;
  readonly index: number;
  readonly earliest: number;
}

/** The nearest piece that a ray strikes, of those that `stops` accepts. It tests the triangles that are drawn. */
export function raycast(
  ray: Ray,
  lists: Iterable<Instances>,
  stops: (piece: Piece) => boolean,
): Strike | undefined {
  const candidates: Candidate[] = [];
  for (const instances of lists) addCandidates(candidates, ray, instances);
  let nearest: Strike | undefined;
  for (const { instances, index, earliest } of candidates.sort((a, b) => a.earliest - b.earliest)) {
    if (nearest && earliest > nearest.depth) break;
    const { joints, mesh, surface, pieces, batch, stride } = instances;
    const piece = pieces[index];
    const depth = joints
      ? strikeMesh(ray, { ...batch.mesh, positions: skinnedPositions(mesh, joints) }, surface.doubleSided)
      : strikeMesh(intoLocalSpace(ray, batch.matrices, index * stride), mesh, surface.doubleSided);
    // Equal depths go to the lower slot, as the order within a list depends on its history.
    const isNearer =
      nearest === undefined ||
      depth < nearest.depth ||
      (depth === nearest.depth && piece.slot < nearest.piece.slot);
    if (Number.isFinite(depth) && depth <= ray.far && isNearer && stops(piece)) nearest = { piece, depth };
  }
  return nearest;
}

/** One pass over the spheres is quick enough for any scene that can be drawn, and needs no tree to be kept up. */
function addCandidates(candidates: Candidate[], { origin, direction }: Ray, instances: Instances): void {
  const { joints, mesh, pieces } = instances;
  const skinned = joints && skinnedBounds(mesh, joints);
  const spheres = skinned
    ? Float32Array.of(skinned.centre.x, skinned.centre.y, skinned.centre.z, skinned.radius)
    : instances.spheres();
  const { x: originX, y: originY, z: originZ } = origin;
  const { x: alongX, y: alongY, z: alongZ } = vec3.normalize(direction);
  const speed = vec3.length(direction);
  for (let at = 0, end = pieces.length * 4; at < end; at += 4) {
    const x = spheres[at] - originX;
    const y = spheres[at + 1] - originY;
    const z = spheres[at + 2] - originZ;
    const radius = spheres[at + 3];
    const along = x * alongX + y * alongY + z * alongZ;
    if (x * x + y * y + z * z - along * along > radius * radius) continue;
    candidates.push({ instances, index: at / 4, earliest: (along - radius) / speed });
  }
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
