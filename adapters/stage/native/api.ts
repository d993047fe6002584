import type { Component, Entity, EntityLike, Immutable, Message, NamedEntity } from 'gamespace';

export interface BindOptions {
  /** Go on drawing the entity's own shape or model. By default the object stands in for it. */
  readonly keepLooks?: boolean;
  /** Called when the space has put an object that the engine owns somewhere, so that its physics can be told. */
  readonly onJump?: () => void;
}

/** What an extra is told on each frame, and after a seek. */
export interface ExtraFrame<Value> {
  /** The component's present value. */
  readonly value: Immutable<Value>;
  /** Seconds of game time, and how many have passed since the last frame. Both stand still in a pause. */
  readonly time: number;
  readonly dt: number;
}

/** Something engine-native that belongs to one entity, such as particles or a mesh with a custom material. */
export interface Extra<Value> {
  frame?(frame: ExtraFrame<Value>): void;
  /** Time has jumped, as in a restore, and the entity is still there. It is called before `frame`. */
  seek?(frame: ExtraFrame<Value>): void;
  dispose?(): void;
}

export interface ExtraSite<Native, Value> {
  readonly entity: Entity;
  /** An empty object that moves and hides with the entity. Add your own to it. */
  readonly object: Native;
  readonly value: Immutable<Value>;
}

export interface AttachOptions {
  /** Leave the entity's own shape or model undrawn. It is still picked, and other engines still draw it. */
  readonly replacesLooks?: boolean;
}

/** Joins an engine's own objects to entities. Each method that sets something up returns a function that undoes it. */
export interface Natives<Native> {
  /**
   * Has an object stand for an entity. It follows the entity's `Transform`, or leads it if the entity
   * is `EngineOwned`, and is hidden while the entity is hidden or gone. A name holds for whichever
   * entity has it, and with no object given, finds the object of the same name.
   */
  bind(entity: EntityLike, object: Native, options?: BindOptions): () => void;
  bind(entity: NamedEntity): () => void;
  /** Binds each named entity, now and later, to the object that has its name in the scene now. */
  bindByName(options?: BindOptions): () => void;
  /** The entity that an object, or its nearest bound ancestor, stands for. */
  entityOf(object: Native): Entity | undefined;
  /** Turns a function from entities to a command into a listener that takes objects. It ignores those that are not bound. */
  relay<Entities extends Entity[]>(
    command: (...entities: Entities) => Message,
  ): (...objects: { [At in keyof Entities]: Native }) => void;
  /** Makes an extra for each entity that has a component, now and later. */
  attach<Value>(
    component: Component<Value>,
    create: (site: ExtraSite<Native, Value>) => Extra<Value> | void,
    options?: AttachOptions,
  ): () => void;
}
