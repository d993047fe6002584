import type { Entity } from '../model/entity.ts';
import { EngineOwned } from '../scene/ownership.ts';
import type { ReadonlyWorld } from '../world/world.ts';
import { Player } from './built-in.ts';

/** The entity of the player with this id, if they have joined. */
export function playerEntity(world: ReadonlyWorld, id: string): Entity | undefined {
  return world.query(Player).find((entity) => world.get(entity, Player).id === id);
}

/** Whether it is this player's engine that moves an entity. */
export function isMovedBy(world: ReadonlyWorld, entity: Entity, id: string): boolean {
  const owner = world.tryGet(entity, EngineOwned)?.player;
  const first = owner === '' ? world.query(Player).at(0) : undefined;
  return id === (first ? world.get(first, Player).id : owner);
}
