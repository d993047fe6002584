import { defer, filter, map, type Observable } from 'rxjs';
import type { Entity } from '../model/entity.ts';
import type { Visibility } from '../model/types.ts';
import { admits, lineage, type Viewer } from '../world/audience.ts';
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
      const holders = new Map<string, Set<number>>();
      return follow(space).pipe(
        map((changes) => narrow(changes, space.world, viewer, known)),
        map((changes) => withoutUnseenLosses(filterChanges(changes, { type: isTypeVisible }), holders)),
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

/** Whether the viewer sees each of some entities and each of their descendants. Each is looked at once. */
function visibilityOf(roots: readonly Entity[], world: WorldView, viewer: Viewer): Map<Entity, boolean> {
  const visibility = new Map<Entity, boolean>();
  const affected = new Set(roots.filter((root) => world.isAlive(root)));
  for (const entity of affected) {
    for (const child of world.children(entity)) affected.add(child);
    const undecided: Entity[] = [];
    let isVisible: boolean | undefined;
    for (const member of lineage(world, entity)) {
      if ((isVisible = visibility.get(member)) !== undefined) break;
      undecided.push(member);
    }
    for (const member of undecided.reverse()) {
      isVisible = isVisible !== false && admits(world.tryGet(member, Audience), viewer);
      visibility.set(member, isVisible);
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

/** An entity can gain a component in the tick that hides it. Even the removal of that would tell of it. */
function withoutUnseenLosses(changes: Changes, holders: Map<string, Set<number>>): Changes {
  if (changes.reset) holders.clear();
  const tables = changes.tables.flatMap((table) => {
    const held = holders.get(table.type) ?? new Set<number>();
    holders.set(table.type, held);
    const removed = table.removed.filter((entity) => held.delete(entity));
    for (const entity of table.entities) held.add(entity);
    return table.entities.length + removed.length > 0 ? [{ ...table, removed }] : [];
  });
  return { ...changes, tables };
}
