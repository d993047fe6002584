import type { Immutable } from '../model/data.ts';
import { slotOf, type Entity, type EntityLike } from '../model/entity.ts';
import { GamespaceError, show } from '../model/error.ts';
import type { StoredType } from '../model/types.ts';
import type { Term } from './queries.ts';
import type { Store } from './store.ts';
import type { Table } from './table.ts';
import type { ReadonlyWorld } from './world.ts';

/** What reading a world from inside a rule and from outside have in common. */
export abstract class Reader implements ReadonlyWorld {
  protected abstract readonly store: Store;

  abstract get<Value>(target: EntityLike | StoredType, type?: StoredType): Immutable<Value>;

  abstract query(...terms: Term[]): readonly Entity[];

  tryGet<Value>(entity: EntityLike, type: StoredType<Value>): Immutable<Value> | undefined {
    return this.has(entity, type) ? this.get<Value>(entity, type) : undefined;
  }

  has(target: EntityLike, type: StoredType): boolean {
    const { present } = this.store.tableOf(type);
    const entity = this.store.find(target);
    return entity !== undefined && present.has(slotOf(entity));
  }

  isAlive(target: EntityLike): boolean {
    return this.store.find(target) !== undefined;
  }

  find(target: EntityLike): Entity | undefined {
    return this.store.find(target);
  }

  single(...terms: Term[]): Entity {
    const matches = this.query(...terms);
    if (matches.length === 1) return matches[0];
    const wanted = terms
      .map((term) => ('without' in term ? `no ${term.without.name}` : term.name))
      .join(' and ');
    throw new GamespaceError(
      'not-single',
      `Expected exactly one entity with ${wanted}, found ${matches.length}`,
    );
  }

  children(target: EntityLike): readonly Entity[] {
    const entity = this.store.find(target);
    return entity === undefined ? [] : this.store.children.childrenOf(entity);
  }

  /** The table of a call that was given a state and no entity. */
  protected stateTable(state: unknown): Table {
    if ((state as Partial<StoredType> | undefined)?.kind === 'state')
      return this.store.tableOf(state as StoredType);
    throw new GamespaceError(
      'invalid-argument',
      `Expected a state, or an entity and a component, got only ${show(state)}`,
    );
  }

  protected requirePresent(table: Table, slot: number): void {
    if (table.present.has(slot)) return;
    const { kind, name } = table.type;
    const owner = slot === 0 ? 'this world' : this.store.names.label(this.store.entities.handles[slot]);
    const hint =
      kind === 'state' && slot !== 0 ? `It is a state: use world.get(${name})` : 'Ask world.has first';
    throw new GamespaceError('missing-component', `There is no ${name} on ${owner}. ${hint}`);
  }
}
