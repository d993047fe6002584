import type { Entity } from '../model/entity.ts';
import { Audience, Parent } from './structure.ts';
import type { ReadonlyWorld } from './world.ts';

/** Someone who looks at a world. */
export interface Viewer {
  readonly id: string;
  readonly role: string;
}

/** Whether one entity's own `Audience`, if it has one, includes a viewer. */
export function admits(
  audience: { players: readonly string[]; roles: readonly string[] } | undefined,
  viewer: Viewer,
): boolean {
  return (
    audience === undefined || audience.players.includes(viewer.id) || audience.roles.includes(viewer.role)
  );
}

/** An entity, then its parent, and so on up. */
export function* lineage(world: ReadonlyWorld, entity: Entity): Generator<Entity> {
  for (let at: Entity | undefined = entity; at !== undefined; at = world.tryGet(at, Parent)?.entity) yield at;
}

/** Whether a viewer is in the `Audience` of an entity and of all its ancestors. */
export function isInAudience(world: ReadonlyWorld, entity: Entity, viewer: Viewer): boolean {
  for (const member of lineage(world, entity))
    if (!admits(world.tryGet(member, Audience), viewer)) return false;
  return true;
}
