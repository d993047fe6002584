import { vec3 } from 'gamespace/math';
import type { Mesh } from '../backend.ts';
import { columnOf, transformPoint } from '../matrix.ts';
import { boundsOf, type Bounds } from './mesh.ts';

/** Where a skinned mesh's vertices are in the world: what the GPU works out for drawing, for those without one. */
export function skinnedPositions({ positions, skin }: Mesh, joints: Float32Array): Float32Array {
  const skinned = new Float32Array(positions.length);
  for (let vertex = 0, at = 0; at < positions.length; vertex++, at += 3) {
    for (let influence = vertex * 4; influence < vertex * 4 + 4; influence++) {
      const weight = skin!.weights[influence];
      if (weight === 0) continue;
      for (let axis = 0, row = skin!.joints[influence] * 16; axis < 3; axis++, row++) {
        const moved =
          joints[row] * positions[at] +
          joints[row + 4] * positions[at + 1] +
          joints[row + 8] * positions[at + 2];
        skinned[at + axis] += (moved + joints[row + 12]) * weight;
      }
    }
  }
  return skinned;
}

/** A vertex is a blend of where each joint would put it, so it is within a sphere that holds all of those. */
export function skinnedBounds(mesh: Mesh, joints: Float32Array): Bounds {
  const own = boundsOf(mesh);
  const centre = transformPoint(joints, 0, own.centre);
  let radius = 0;
  for (let at = 0; at < joints.length; at += 16) {
    const stretch = Math.hypot(
      ...([0, 1, 2] as const).map((axis) => vec3.length(columnOf(joints, at, axis))),
    );
    radius = Math.max(
      radius,
      vec3.distance(centre, transformPoint(joints, at, own.centre)) + own.radius * stretch,
    );
  }
  return { centre, radius };
}
