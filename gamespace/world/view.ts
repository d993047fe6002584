import { freezeDeeply, type Immutable } from '../model/data.ts';
import { slotOf, type Entity, type EntityLike } from '../model/entity.ts';
import type { StoredType } from '../model/types.ts';
import { worldData, type Changes } from './changes.ts';
import type { Term } from './queries.ts';
import { Reader } from './reader.ts';
import type { Store } from './store.ts';
import { someChanges, wholeChanges } from './transfer.ts';
import type { WorldData, WorldView } from './world.ts';

/** Whatever holds a store. It may swap it for another, as a restore does. */
export interface StoreOwner {
  readonly store: Store;
  readonly tick: number;
}

/** Reads a store from outside the rules, straight from its columns. */
export class View extends Reader implements WorldView {
  readonly #owner: StoreOwner;

  constructor(owner: StoreOwner) {
    super();
    this.#owner = owner;
  }

  protected get store(): Store {
    return this.#owner.store;
  }

  get<Value>(target: EntityLike | StoredType, type?: StoredType): Immutable<Value> {
    const table = type === undefined ? this.stateTable(target) : this.store.tableOf(type);
    const slot = type === undefined ? 0 : this.store.slotOf(target as EntityLike);
    this.requirePresent(table, slot);
    return freezeDeeply(table.read(slot)) as Immutable<Value>;
  }

  query(...terms: Term[]): readonly Entity[] {
    return this.store.queries.of(terms).frozen();
  }

  asChanges(entities?: readonly Entity[]): Changes {
    const { store, tick } = this.#owner;
    if (entities === undefined) return wholeChanges(store, tick);
    const alive = new Set(entities.filter((entity) => this.isAlive(entity)));
    return someChanges(store, tick, Int32Array.from(alive, slotOf).sort());
  }

  toJSON(): WorldData {
    return worldData(this.asChanges(), (id) => this.store.tablesById.get(id)!.type.layout);
  }
}
