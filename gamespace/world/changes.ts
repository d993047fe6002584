import { thaw, type Immutable } from '../model/data.ts';
import type { Entity } from '../model/entity.ts';
import { assemble, valueAt, type ColumnData, type ColumnsOf, type Layout } from '../model/layout.ts';
import type { StoredType } from '../model/types.ts';
import type { WorldData } from './world.ts';

/**
 * What a world became, as absolute values. It is plain data that never changes, so it can be kept,
 * or posted to a worker. Apply `despawned`, then `spawned`, then each table.
 */
export interface Changes {
  /** The tick that the world is at afterwards. */
  readonly tick: number;
  /** A jump: forget everything first, and do not interpolate. */
  readonly reset: boolean;
  readonly spawned: Float64Array;
  readonly despawned: Float64Array;
  /** One for each type that changed. */
  readonly tables: readonly TableChanges[];
}

/** What changed in the values of one type. */
export interface TableChanges {
  /** The type's id. */
  readonly type: string;
  /** The entities whose value is new or different. A state's is under entity 0. */
  readonly entities: Float64Array;
  /** Their whole values: a column for each leaf field, in the schema's order. */
  readonly columns: readonly ColumnData[];
  /** The entities that lost it, those that were despawned included. */
  readonly removed: Float64Array;
}

/** {@link TableChanges}, typed by its schema. */
export interface ChangesOf<Value> {
  readonly entities: ArrayLike<Entity> & Iterable<Entity>;
  readonly removed: ArrayLike<Entity> & Iterable<Entity>;
  /** The values of `entities`, in the same order. */
  readonly columns: ColumnsOf<Value>;
  /** The value of `entities[index]` as an object. */
  valueAt(index: number): Immutable<Value>;
}

export const NO_ENTITIES: Float64Array = new Float64Array(0);

/** The part of some changes that is about one type, or `undefined` if that type did not change. */
export function changesOf<Value>(
  changes: Changes,
  { id, layout }: StoredType<Value>,
): ChangesOf<Value> | undefined {
  const table = changes.tables.find((candidate) => candidate.type === id);
  if (table === undefined) return undefined;
  return {
    entities: table.entities as unknown as Entity[],
    removed: table.removed as unknown as Entity[],
    columns: assemble(layout.root, ({ index }) => table.columns[index]) as ColumnsOf<Value>,
    valueAt: (index) => valueAt(layout, table.columns, index) as Immutable<Value>,
  };
}

/** The world that a reset describes, as plain data. */
export function worldData(reset: Changes, layoutOf: (typeId: string) => Layout): WorldData {
  const data: WorldData = { states: {}, entities: {} };
  for (const entity of reset.spawned) data.entities[entity] = {};
  for (const { type, entities, columns } of reset.tables) {
    const layout = layoutOf(type);
    entities.forEach((entity, index) => {
      (entity === 0 ? data.states : data.entities[entity])[type] = thaw(valueAt(layout, columns, index));
    });
  }
  return data;
}
