import type { Immutable, Patch } from '../model/data.ts';
import type { Entity, EntityLike } from '../model/entity.ts';
import type { ColumnsOf } from '../model/layout.ts';
import type { Component, ComponentValue, StoredType } from '../model/types.ts';
import type { Changes } from './changes.ts';
import type { Part } from './parts.ts';
import type { Term } from './queries.ts';

type State<Value> = StoredType<Value, 'state'>;
/** A player's entity holds that player's inputs as it would components. */
type Held<Value> = StoredType<Value, 'component' | 'input'>;

/** The entities, components and states of a game, for reading. */
export interface ReadonlyWorld {
  /** A state's value. */
  get<Value>(state: State<Value>): Immutable<Value>;
  /** An entity's component. It throws if the entity is dead or lacks the component. */
  get<Value>(entity: EntityLike, component: Held<Value>): Immutable<Value>;
  /** An entity's component, or `undefined` if the entity is dead or lacks it. */
  tryGet<Value>(entity: EntityLike, component: Held<Value>): Immutable<Value> | undefined;
  /** Whether the entity is alive and has the component. */
  has(entity: EntityLike, component: Held<unknown>): boolean;
  isAlive(entity: EntityLike): boolean;
  /** The handle of a named entity, or `undefined` if there is none. */
  find(entity: EntityLike): Entity | undefined;
  /** The entities that match every term, in slot order. The array never changes afterwards. */
  query(...terms: Term[]): readonly Entity[];
  /** The one entity that matches. It throws if there are none or several. */
  single(...terms: Term[]): Entity;
  /** An entity's children, in slot order. */
  children(entity: EntityLike): readonly Entity[];
}

/** The world as it is seen from outside the rules. What it returns is frozen, and safe to keep. */
export interface WorldView extends ReadonlyWorld {
  /** The whole world as a reset, or what must be added to a mirror to give it just these entities. */
  asChanges(entities?: readonly Entity[]): Changes;
  /** The whole world as plain data, for tests and debugging. */
  toJSON(): WorldData;
}

/** A world as plain data: each state by its id, and each entity's components by its handle. */
export interface WorldData {
  states: Record<string, Record<string, unknown>>;
  entities: Record<number, Record<string, Record<string, unknown>>>;
}

/** The world as a rule sees it. What `get` and `edit` return is valid until the rule returns. */
export interface World extends ReadonlyWorld {
  /** A state's value, to change in place. */
  edit<Value>(state: State<Value>): Value;
  /** An entity's component, to change in place. */
  edit<Value>(entity: EntityLike, component: Component<Value>): Value;
  /** Changes some fields of a state. */
  set<Value>(state: State<Value>, patch: NoInfer<Patch<Value>>): void;
  /** Changes some fields of an entity's component, first adding the component if it is missing. */
  set<Value>(entity: EntityLike, component: Component<Value>, patch: NoInfer<Patch<Value>>): void;
  spawn(...parts: Part[]): Entity;
  /** Spawns many entities that start out alike, much faster than a loop does. */
  spawnMany(count: number, ...values: ComponentValue[]): readonly Entity[];
  /** Adds parts to an entity. A component that it already has is replaced. */
  add(entity: EntityLike, ...parts: Part[]): void;
  /** Removes components from an entity, if it has them. */
  remove(entity: EntityLike, ...components: Component[]): void;
  /** Despawns entities with all their descendants. An entity that is dead already is skipped. */
  despawn(entities: EntityLike | readonly EntityLike[]): void;
  /** The arrays behind a query, for the few loops that are worth making fast. */
  columns(...terms: Term[]): Columns;
}

/** Direct access to the columns of the entities that match a query, until the rule returns. */
export interface Columns {
  /** Where each matching entity is in every column. A handle is not an index. */
  readonly slots: Readonly<Int32Array>;
  /** The handles of the matching entities, in the same order. */
  readonly entities: readonly Entity[];
  /** A component's columns, only to read. */
  readonly read: <Value>(component: Component<Value>) => ColumnsOf<Value>;
  /** A component's columns, to write at `slots`. Naming the fields to be written makes it cheaper. */
  readonly write: <Value>(
    component: Component<Value>,
    ...fields: (keyof Value & string)[]
  ) => ColumnsOf<Value>;
}
