import type { Entity } from '../model/entity.ts';
import { GamespaceError } from '../model/error.ts';
import type { Component } from '../model/types.ts';
import { selectSlots } from './bitset.ts';
import type { Entities } from './entities.ts';
import type { Table } from './table.ts';

/** A component that an entity must have, or with {@link without}, must not have. */
export type Term = Component | { readonly without: Component };

/** A query term that leaves out the entities that have a component. */
export function without(component: Component): Term {
  return { without: component };
}

interface Tables {
  readonly entities: Entities;
  tableOf(type: Component): Table;
}

/** The entities that match some terms. A result is replaced when it goes stale, and never changed. */
export class Query {
  readonly required: readonly Table[];
  readonly excluded: readonly Table[];
  /** The queries that have one more term, by that term's code. */
  readonly longer: (Query | undefined)[] = [];
  private readonly world: Entities;
  private version = -1;
  private matchedSlots: Int32Array = new Int32Array(0);
  private matchedEntities: Entity[] | undefined = undefined;
  private frozenEntities: readonly Entity[] | undefined = undefined;

  constructor(world: Entities, required: readonly Table[], excluded: readonly Table[]) {
    this.world = world;
    this.required = required;
    this.excluded = excluded;
  }

  slots(): Int32Array {
    let version = this.required.length === 0 ? this.world.version : 0;
    for (const table of this.required) version += table.version;
    for (const table of this.excluded) version += table.version;
    if (version !== this.version) {
      const required =
        this.required.length === 0 ? [this.world.alive] : this.required.map((table) => table.present);
      this.matchedSlots = selectSlots(
        required,
        this.excluded.map((table) => table.present),
      );
      this.matchedEntities = this.frozenEntities = undefined;
      this.version = version;
    }
    return this.matchedSlots;
  }

  entities(): readonly Entity[] {
    const slots = this.slots();
    if (this.matchedEntities === undefined) {
      const { handles } = this.world;
      const entities = (this.matchedEntities = new Array<Entity>(slots.length));
      for (let index = 0; index < slots.length; index++) entities[index] = handles[slots[index]] as Entity;
    }
    return this.matchedEntities;
  }

  /** Loops over frozen arrays are several times slower, so rules get one only in strict mode. */
  frozen(): readonly Entity[] {
    const entities = this.entities();
    return (this.frozenEntities ??= Object.freeze([...entities]));
  }
}

/** Every query that a world has been asked, in a tree with a level for each term. */
export class Queries {
  private readonly store: Tables;
  private readonly root: Query;

  constructor(store: Tables) {
    this.store = store;
    this.root = new Query(store.entities, [], []);
  }

  of(terms: readonly Term[]): Query {
    let query = this.root;
    for (const term of terms) {
      const isExcluded = typeof term === 'object' && 'without' in term;
      const table = this.store.tableOf(isExcluded ? term.without : term);
      query = query.longer[table.id * 2 + Number(isExcluded)] ??= this.extend(query, table, isExcluded);
    }
    return query;
  }

  private extend({ required, excluded }: Query, table: Table, isExcluded: boolean): Query {
    const { kind, name } = table.type;
    if (kind === 'state') {
      throw new GamespaceError(
        'invalid-argument',
        `${name} is a state, which no entity has. Use world.get(${name})`,
      );
    }
    return isExcluded
      ? new Query(this.store.entities, required, [...excluded, table])
      : new Query(this.store.entities, [...required, table], excluded);
  }
}
