import type { Entity } from '../model/entity.ts';
import type { ColumnData } from '../model/layout.ts';
import type { Changes, TableChanges } from './changes.ts';

/** Where a value is: a table and an index in it. */
type Place = readonly [table: TableChanges, index: number];

function tableFrom(
  template: TableChanges,
  places: readonly Place[],
  removed: Iterable<number>,
): TableChanges[] {
  const collect = <Data extends ColumnData>(columnOf: (table: TableChanges) => Data): Data => {
    const values = new (columnOf(template).constructor as new (length: number) => Data)(places.length);
    places.forEach(([table, index], at) => (values[at] = columnOf(table)[index]));
    return values;
  };
  const table = {
    type: template.type,
    entities: collect(({ entities }) => entities),
    columns: template.columns.map((_, column) => collect(({ columns }) => columns[column])),
    removed: Float64Array.from(removed),
  };
  return table.entities.length + table.removed.length > 0 ? [table] : [];
}

/** One `Changes` that has the effect of several, applied in order. */
export function mergeChanges(first: Changes, ...rest: Changes[]): Changes {
  const all = [first, ...rest];
  const steps = all.slice(
    Math.max(
      all.findLastIndex((changes) => changes.reset),
      0,
    ),
  );
  const { reset } = steps[0];
  const spawned = new Set<number>();
  const despawned = new Set<number>();
  const tables = new Map<
    string,
    { template: TableChanges; places: Map<number, Place>; removed: Set<number> }
  >();

  for (const changes of steps) {
    for (const table of changes.tables) {
      const merged = tables.get(table.type) ?? { template: table, places: new Map(), removed: new Set() };
      tables.set(table.type, merged);
      for (const entity of table.removed) {
        merged.places.delete(entity);
        // In a viewer's feed an entity can leave and come back, and is then not new to the reader.
        if (!spawned.has(entity) || despawned.has(entity)) merged.removed.add(entity);
      }
      table.entities.forEach((entity, index) => {
        merged.places.set(entity, [table, index]);
        merged.removed.delete(entity);
      });
    }
    for (const entity of changes.despawned) if (!spawned.delete(entity)) despawned.add(entity);
    for (const entity of changes.spawned) spawned.add(entity);
  }

  return {
    tick: steps[steps.length - 1].tick,
    reset,
    spawned: Float64Array.from(spawned),
    despawned: Float64Array.from(despawned),
    tables: [...tables.values()].flatMap(({ template, places, removed }) =>
      tableFrom(template, [...places.values()], removed),
    ),
  };
}

/** Which part of some changes to keep. What has no test is kept. */
export interface ChangesFilter {
  readonly type?: (id: string) => boolean;
  readonly entity?: (entity: Entity) => boolean;
}

/** The part of some changes that is about certain types and entities. */
export function filterChanges(changes: Changes, { type = () => true, entity }: ChangesFilter): Changes {
  const tables = changes.tables.filter((table) => type(table.type));
  if (entity === undefined) return { ...changes, tables };
  const isKept = (handle: number): boolean => handle === 0 || entity(handle as Entity);
  return {
    ...changes,
    spawned: changes.spawned.filter(isKept),
    despawned: changes.despawned.filter(isKept),
    tables: tables.flatMap((table) => {
      const places = [...table.entities.keys()].filter((index) => isKept(table.entities[index]));
      return tableFrom(
        table,
        places.map((index) => [table, index]),
        table.removed.filter(isKept),
      );
    }),
  };
}
