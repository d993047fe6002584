import {
  changesOf,
  GamespaceError,
  type Changes,
  type Component,
  type Entity,
  type Immutable,
  type ReadonlyWorld,
} from 'gamespace';
import type { AttachOptions, Extra, ExtraFrame, ExtraSite } from './api.ts';
import type { Link, Links } from './links.ts';
import type { NativeObjects } from './objects.ts';

interface Instance<Native, Value> {
  readonly link: Link<Native>;
  value: Immutable<Value>;
  /** It is missing until the frame after the entity came, and after a hook has thrown. */
  extra: Extra<Value> | undefined;
  isNew: boolean;
}

/** What an attachment needs of the stage. */
export interface AttachmentHost<Native> {
  readonly world: ReadonlyWorld;
  readonly links: Links<Native>;
  readonly objects: NativeObjects<Native>;
  readonly report: (error: GamespaceError) => void;
}

/** The extras that one call of `attach` keeps: one for each entity that has a component. */
export class Attachment<Native, Value> {
  private readonly host: AttachmentHost<Native>;
  private readonly component: Component<Value>;
  private readonly create: (site: ExtraSite<Native, Value>) => Extra<Value> | void;
  private readonly options: AttachOptions;
  private readonly instances = new Map<Entity, Instance<Native, Value>>();

  constructor(
    host: AttachmentHost<Native>,
    component: Component<Value>,
    create: Attachment<Native, Value>['create'],
    options: AttachOptions = {},
  ) {
    this.host = host;
    this.component = component;
    this.create = create;
    this.options = options;
    for (const entity of host.world.query(component)) this.set(entity, host.world.get(entity, component));
  }

  apply(changes: Changes): void {
    const changed = changesOf(changes, this.component);
    const gone = changes.reset
      ? [...this.instances.keys()].filter((entity) => !this.host.world.has(entity, this.component))
      : changed?.removed;
    for (const entity of gone ?? []) this.remove(entity);
    for (let index = 0; changed && index < changed.entities.length; index++)
      this.set(changed.entities[index], changed.valueAt(index));
  }

  /** To be called once the objects are in place. */
  update(time: number, dt: number, hasJumped: boolean): void {
    for (const instance of this.instances.values()) {
      const { link, value, isNew } = instance;
      const frame: ExtraFrame<Value> = { value, time, dt: hasJumped ? 0 : dt };
      instance.isNew = false;
      try {
        if (isNew) instance.extra = this.create({ entity: link.entity, object: link.object, value }) ?? {};
        else if (hasJumped) instance.extra?.seek?.(frame);
        instance.extra?.frame?.(frame);
      } catch (cause) {
        this.reportFailure(cause);
        this.stop(instance);
      }
    }
  }

  dispose(): void {
    for (const entity of [...this.instances.keys()]) this.remove(entity);
  }

  private set(entity: Entity, value: Immutable<Value>): void {
    const { links, objects } = this.host;
    const known = this.instances.get(entity);
    if (known) {
      known.value = value;
      return;
    }
    const scaled = links.converter.measure(objects.create(`gamespace ${this.component.name}`));
    const link = links.add(
      entity,
      scaled,
      { keepLooks: !this.options.replacesLooks, followsOnly: true },
      false,
    );
    this.instances.set(entity, { link, value, extra: undefined, isNew: true });
  }

  private remove(entity: Entity): void {
    const instance = this.instances.get(entity);
    if (instance === undefined) return;
    this.instances.delete(entity);
    this.stop(instance);
    this.host.links.remove(instance.link);
    this.host.objects.destroy(instance.link.object);
  }

  private stop(instance: Instance<Native, Value>): void {
    try {
      instance.extra?.dispose?.();
    } catch (cause) {
      this.reportFailure(cause);
    }
    instance.extra = undefined;
  }

  /** An extra is decoration, so one that fails is stopped and the game goes on. */
  private reportFailure(cause: unknown): void {
    this.host.report(
      new GamespaceError(
        'extra-threw',
        `An extra for ${this.component.name} was stopped, as it threw ${String(cause)}`,
        { cause },
      ),
    );
  }
}
