import { vec3, type Vec3 } from 'gamespace/math';
import type { Mesh } from '../backend.ts';

/** A sphere that holds a whole mesh. */
export interface Bounds {
  readonly centre: Vec3;
  readonly radius: number;
}

const knownBounds = new WeakMap<Float32Array, Bounds>();
const twins = new WeakMap<Mesh, Mesh>();

function measure(positions: Float32Array): Bounds {
  const [low, high] = [Infinity, -Infinity].map((start) => [start, start, start]);
  for (let at = 0; at < positions.length; at++) {
    low[at % 3] = Math.min(low[at % 3], positions[at]);
    high[at % 3] = Math.max(high[at % 3], positions[at]);
  }
  const [from, to] = [vec3.of(low[0], low[1], low[2]), vec3.of(high[0], high[1], high[2])];
  return { centre: vec3.lerp(from, to, 0.5), radius: vec3.distance(from, to) / 2 };
}

export function boundsOf({ positions }: Mesh): Bounds {
  if (!knownBounds.has(positions)) knownBounds.set(positions, measure(positions));
  return knownBounds.get(positions)!;
}

/** To be called when a mesh's positions have been changed in place. */
export function forgetBounds({ positions }: Mesh): void {
  knownBounds.delete(positions);
}

/** The mesh with each triangle wound the other way, which a mirroring matrix then turns right side out. */
export function rewound(mesh: Mesh): Mesh {
  if (!twins.has(mesh)) twins.set(mesh, { ...mesh, indices: mesh.indices.toReversed() });
  return twins.get(mesh)!;
}
