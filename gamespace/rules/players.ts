import type { Entity } from '../model/entity.ts';
import type { ReadonlyWorld } from '../world/world.ts';
import { Player } from './built-in.ts';

/** The entity of the player with this id, if they have joined. */
export function playerEntity(world: ReadonlyWorld, id: string): Entity | undefined {
  return world.query(Player).find((entity) => world.get(entity, Player).id === id);
}
