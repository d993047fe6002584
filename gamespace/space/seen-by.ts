import { defer, filter, map, type Observable } from 'rxjs';
import type { Entity } from '../model/entity.ts';
import type { Visibility } from '../model/types.ts';
import { admits, isInAudience, type Viewer } from '../world/audience.ts';
import { NO_ENTITIES, type Changes } from '../world/changes.ts';
import { filterChanges, mergeChanges } from '../world/combine.ts';
import { Audience, Parent } from '../world/structure.ts';
import type { WorldView } from '../world/world.ts';
import { follow, type GameEvent } from './source.ts';
import type { Space } from './space.ts';

/** The part of a space that another player may be sent. */
export interface Feed {
  /** Their whole view as a reset, and then every change to it. */
  readonly changes$: Observable<Changes>;
  readonly events$: Observable<GameEvent>;
}

/** Filters a space by `Audience` and by each type's `visibleTo`. */
export function seenBy(space: Space, viewer: Viewer): Feed {
  const isTypeVisible = (id: string): boolean =>
    (space.game.unfolded.types.get(id) as Visibility).visibleTo?.includes(viewer.role) ?? true;
  return {
    events$: space.events$.pipe(filter(({ type }) => isTypeVisible(type))),
    changes$: defer(() => {
      const known = new Set<Entity>();
      return follow(space).pipe(
        map((changes) => filterChanges(narrow(changes, space.world, viewer, known), { type: isTypeVisible })),
      );
    }),
  };
}

/** Keeps what the viewer sees. An entity that comes into view is spawned, and one that leaves is despawned. */
function narrow(changes: Changes, world: WorldView, viewer: Viewer, known: Set<Entity>): Changes {
  if (changes.reset) known.clear();
  const [entering, leaving] = [[], []] as [Entity[], Entity[]];
  for (const [entity, isVisible] of visibilityOf(affectedBy(changes), world, viewer)) {
    if (isVisible !== known.has(entity)) (isVisible ? entering : leaving).push(entity);
  }
  for (const entity of leaving) known.delete(entity);
  const ongoing = filterChanges(changes, { entity: (entity) => known.has(entity) });
  for (const entity of ongoing.despawned) known.delete(entity as Entity);
  for (const entity of entering) known.add(entity);
  if (entering.length + leaving.length === 0) return ongoing;
  return mergeChanges(ongoing, departureOf(leaving, changes, world), world.asChanges(entering));
}

function affectedBy({ spawned, tables }: Changes): Entity[] {
  const structural = tables.filter(({ type }) => type === Audience.id || type === Parent.id);
  return [spawned, ...structural.flatMap(({ entities, removed }) => [entities, removed])].flatMap((list) => [
    ...list,
  ]) as Entity[];
}

/** Whether the viewer sees each of some entities and each of their descendants. */
function visibilityOf(roots: readonly Entity[], world: WorldView, viewer: Viewer): Map<Entity, boolean> {
  const visibility = new Map<Entity, boolean>();
  for (const root of roots) {
    if (visibility.has(root) || !world.isAlive(root)) continue;
    visibility.set(root, isInAudience(world, root, viewer));
    const family = [root];
    for (const parent of family) {
      for (const child of world.children(parent)) {
        if (visibility.has(child)) continue;
        visibility.set(child, visibility.get(parent)! && admits(world.tryGet(child, Audience), viewer));
        family.push(child);
      }
    }
  }
  return visibility;
}

/** Despawns entities that are still alive, taking away what they have and what they have just lost. */
function departureOf(entities: readonly Entity[], changes: Changes, world: WorldView): Changes {
  const leaving = new Set(entities);
  const held = world.asChanges(entities).tables.map((table) => ({ ...table, removed: table.entities }));
  const lost = filterChanges(changes, { entity: (entity) => leaving.has(entity) }).tables;
  const tables = [...held, ...lost].map((table) => ({ ...table, entities: NO_ENTITIES }));
  return {
    tick: changes.tick,
    reset: false,
    spawned: NO_ENTITIES,
    despawned: Float64Array.from(entities),
    tables,
  };
}
