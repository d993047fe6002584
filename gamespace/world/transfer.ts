import { isEntityLike, slotOf, type Entity } from '../model/entity.ts';
import { GamespaceError, show } from '../model/error.ts';
import { NO_ENTITIES, type Changes, type TableChanges } from './changes.ts';
import { copier, type Gather } from './numbers.ts';
import { exactly, inAnyOrder, type Span } from './span.ts';
import type { Store } from './store.ts';
import type { Table } from './table.ts';

/** Copies the values in a span out of a table. */
export function tableChanges(
  store: Store,
  table: Table,
  span: Span,
  removed: Float64Array = NO_ENTITIES,
  gather: Gather = copier(table.numberColumns.length + 1, span.count),
): TableChanges {
  const columns = table.columns.map((column) => column.gather(span, gather));
  return { type: table.type.id, entities: store.entities.handlesOf(span, gather), columns, removed };
}

function changesAt(
  store: Store,
  tick: number,
  reset: boolean,
  spawned: Int32Array,
  spanOf: (table: Table) => Span,
  gather?: Gather,
): Changes {
  const tables: TableChanges[] = [];
  for (const table of store.tables) {
    const span = spanOf(table);
    if (span.count > 0) tables.push(tableChanges(store, table, span, NO_ENTITIES, gather));
  }
  return {
    tick,
    reset,
    spawned: store.entities.handlesOf(exactly(spawned), gather),
    despawned: NO_ENTITIES,
    tables,
  };
}

/** Everything in a store, as a reset. */
export function wholeChanges(store: Store, tick: number, gather?: Gather): Changes {
  return changesAt(store, tick, true, store.queries.of([]).slots(), (table) => table.occupiedSpan(), gather);
}

/** The entities in some ascending slots, as if they had just been spawned. */
export function someChanges(store: Store, tick: number, slots: Int32Array): Changes {
  return changesAt(store, tick, false, slots, ({ present }) =>
    exactly(slots.filter((slot) => present.has(slot))),
  );
}

function misfit(problem: string): GamespaceError {
  return new GamespaceError('corrupt-data', `These changes do not fit the world: ${problem}`);
}

/** Applies changes to a store that no rule is running in. For a reset, the store must be new. */
export function applyChanges(store: Store, changes: Changes): void {
  const { entities } = store;
  for (const entity of changes.despawned) if (entities.isAlive(entity)) store.despawnAlone(entity as Entity);
  for (let index = 0; index < changes.spawned.length; index++) {
    const entity = changes.spawned[index];
    if (!isEntityLike(entity) || slotOf(entity) === 0 || entities.alive.has(slotOf(entity))) {
      throw misfit(`the slot of entity ${entity} is not free`);
    }
    entities.place(entity);
  }
  for (const tableChanges of changes.tables) applyTable(store, tableChanges);
  store.commit();
}

function applyTable(store: Store, { type, entities, columns, removed }: TableChanges): void {
  const table = store.tablesById.get(type);
  if (table === undefined) throw misfit(`${show(type)} is not in the game's model`);
  const fits = table.columns.every(
    ({ data }, at) =>
      columns[at]?.constructor.name === data.constructor.name && columns[at].length === entities.length,
  );
  if (!fits || columns.length !== table.columns.length) throw misfit(`${table.type.name} has other fields`);

  for (const entity of removed) if (store.entities.isAlive(entity)) store.remove(table, slotOf(entity));
  if (entities.length === 0) return;

  const slots = slotsFor(store, table, entities);
  const span = inAnyOrder(slots);
  // An index must forget the old values before they are overwritten.
  if (table.index) for (const slot of slots) store.remove(table, slot);
  table.columns.forEach((column, at) => column.scatter(span, columns[at]));
  for (let index = 0; index < slots.length; index++) {
    if (!table.present.has(slots[index])) store.link(table, slots[index]);
  }
  try {
    for (const column of table.columns) column.check(span, table.present);
  } catch (thrown) {
    throw store.explain(thrown, 'corrupt-data', table, 0);
  }
}

/** The slots of some entities, with room made for them in the table. */
function slotsFor(store: Store, table: Table, entities: Float64Array): Int32Array {
  const isState = table.type.kind === 'state';
  const slots = new Int32Array(entities.length);
  let highest = 0;
  for (let index = 0; index < slots.length; index++) {
    const entity = entities[index];
    if (isState ? entity !== 0 : !store.entities.isAlive(entity)) {
      throw misfit(`${table.type.name} is given to entity ${entity}, which is not alive`);
    }
    slots[index] = slotOf(entity);
    if (slots[index] > highest) highest = slots[index];
  }
  table.reserve(highest);
  return slots;
}
