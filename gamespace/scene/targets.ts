import type { Entity } from '../model/entity.ts';
import type { Message } from '../model/message.ts';
import { isInAudience, lineage, type Viewer } from '../world/audience.ts';
import type { ReadonlyWorld } from '../world/world.ts';
import { Panel, Selectable, type PanelItem } from './interface.ts';
import { Hidden } from './shapes.ts';

/** Something that a player can act on: an object in the scene, or a control on a panel. */
export type Target = { readonly entity: Entity; readonly shown: boolean } & (
  | { readonly kind: 'object'; readonly label: string; readonly send: Message; readonly enabled: boolean }
  | Exclude<PanelItem, { kind: 'text' }>
);

/** Whether an entity is alive, is not `Hidden` and has the viewer in its `Audience`, ancestors included. */
export function isShown(world: ReadonlyWorld, entity: Entity, viewer?: Viewer): boolean {
  for (const member of lineage(world, entity)) if (world.has(member, Hidden)) return false;
  return world.isAlive(entity) && (viewer === undefined || isInAudience(world, entity, viewer));
}

/** Every target in a world, hidden ones too: first the objects, then each panel's controls. */
export function targetsIn(world: ReadonlyWorld, viewer?: Viewer): Target[] {
  const objects = world.query(Selectable).map((entity): Target => ({
    kind: 'object',
    entity,
    shown: isShown(world, entity, viewer),
    ...world.get(entity, Selectable),
  }));
  const controls = world.query(Panel).flatMap((entity) => {
    const shown = isShown(world, entity, viewer);
    return world
      .get(entity, Panel)
      .items.flatMap((item) => (item.kind === 'text' ? [] : [{ ...item, entity, shown }]));
  });
  return [...objects, ...controls];
}
