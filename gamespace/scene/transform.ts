import * as z from 'zod';
import * as quat from '../math/quat.ts';
import type { Quat } from '../math/quat.ts';
import * as vec3 from '../math/vec3.ts';
import type { Vec3 } from '../math/vec3.ts';
import type { Patch } from '../model/data.ts';
import type { EntityLike } from '../model/entity.ts';
import { component } from '../model/types.ts';
import { lineage } from '../world/audience.ts';
import type { ReadonlyWorld, World } from '../world/world.ts';
import { vector } from './fields.ts';

const part = z.float32().default(0);

/** Where an entity is, relative to its parent. An entity without one is at its parent's origin. */
export const Transform = component(
  '$Transform',
  z.object({
    position: vector(0),
    rotation: z.object({ x: part, y: part, z: part, w: z.float32().default(1) }).prefault({}),
    scale: vector(1),
  }),
);

/** Counts an entity's jumps. In a tick that changes it, the entity is not interpolated. */
export const Teleports = component('$Teleports', z.object({ count: z.int().default(0) }));

/** A position, rotation and scale. */
export interface Pose {
  readonly position: Vec3;
  readonly rotation: Quat;
  readonly scale: Vec3;
}

const stretch = (vector: Vec3, by: Vec3): Vec3 => vec3.of(vector.x * by.x, vector.y * by.y, vector.z * by.z);

/** Where an entity is in the world. The scale is approximate under a parent that is stretched unevenly. */
export function worldTransform(world: ReadonlyWorld, target: EntityLike): Pose {
  let [position, rotation, scale] = [vec3.zero, quat.identity, vec3.of(1, 1, 1)];
  const entity = world.find(target);
  // Asking a dead entity for its transform gives the usual error.
  if (entity === undefined) return world.get(target, Transform);
  for (const member of lineage(world, entity)) {
    const local = world.tryGet(member, Transform);
    if (local === undefined) continue;
    const turn = quat.normalize(local.rotation);
    position = vec3.add(local.position, quat.rotate(turn, stretch(position, local.scale)));
    rotation = quat.multiply(turn, rotation);
    scale = stretch(scale, local.scale);
  }
  return { position, rotation, scale };
}

/** Moves an entity at once: no frame shows it on the way. */
export function teleport(world: World, entity: EntityLike, to: Patch<Pose>): void {
  world.set(entity, Transform, to);
  world.set(entity, Teleports, { count: (world.tryGet(entity, Teleports)?.count ?? 0) + 1 });
}

/** The pose of something at `position` that faces `target`, as in `Transform(lookAt(eye, target))`. */
export function lookAt(position: Vec3, target: Vec3, up?: Vec3): Pick<Pose, 'position' | 'rotation'> {
  return { position, rotation: quat.facing(vec3.subtract(target, position), up) };
}
