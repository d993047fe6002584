import {
  changesOf,
  GamespaceError,
  Name,
  named,
  type Changes,
  type Entity,
  type EntityLike,
  type ReadonlyWorld,
} from 'gamespace';
import type { BindOptions } from './api.ts';
import type { Scaled } from './converter.ts';
import type { Link, Links } from './links.ts';
import type { NativeObjects } from './objects.ts';

interface Binding<Native> extends Scaled<Native> {
  readonly target: EntityLike;
  readonly options: BindOptions;
  link: Link<Native> | undefined;
  /** Its entity has gone, so its object is hidden. Until there has been an entity, the object is left alone. */
  isOrphan: boolean;
}

const keyOf = (target: EntityLike): number | string => (typeof target === 'number' ? target : target.$named);

/** The objects that the user has bound. Each is linked for as long as its entity lives. */
export class Bindings<Native> {
  private readonly world: ReadonlyWorld;
  private readonly links: Links<Native>;
  private readonly objects: NativeObjects<Native>;
  private readonly byObject = new Map<Native, Binding<Native>>();
  /** By the handle or the name that each was given, and by the handle that a name stands for. */
  private readonly byTarget = new Map<number | string, Set<Binding<Native>>>();
  private readonly nameWatchers = new Set<(name: string) => void>();

  constructor(world: ReadonlyWorld, links: Links<Native>, objects: NativeObjects<Native>) {
    this.world = world;
    this.links = links;
    this.objects = objects;
  }

  bind(target: EntityLike, given: Native | undefined, options: BindOptions = {}): () => void {
    // Asking also refuses what is no entity at all, as when the two arguments are swapped.
    if (!this.world.isAlive(target) && typeof target === 'number') {
      throw new GamespaceError(
        'no-such-entity',
        `Entity ${target} is not alive, so nothing can be bound to it`,
      );
    }
    const object = given ?? this.objectNamed(this.sceneNames(), keyOf(target));
    if (this.byObject.has(object)) {
      throw new GamespaceError(
        'invalid-argument',
        `This object is already bound to entity ${JSON.stringify(keyOf(this.byObject.get(object)!.target))}`,
      );
    }
    const binding: Binding<Native> = {
      ...this.links.converter.measure(object),
      target,
      options,
      link: undefined,
      isOrphan: false,
    };
    this.byObject.set(object, binding);
    this.file(keyOf(target), binding);
    this.resolve(binding);
    return () => this.unbind(binding);
  }

  bindByName(options?: BindOptions): () => void {
    const names = this.sceneNames();
    const undo: (() => void)[] = [];
    const watcher = (name: string): void => {
      if (names.has(name) && !this.byTarget.has(name))
        undo.push(this.bind(named(name), this.objectNamed(names, name), options));
    };
    for (const entity of this.world.query(Name)) watcher(this.world.get(entity, Name).name);
    this.nameWatchers.add(watcher);
    return () => {
      this.nameWatchers.delete(watcher);
      for (const unbind of undo) unbind();
    };
  }

  entityOf(object: Native | undefined): Entity | undefined {
    while (object && !this.byObject.has(object)) object = this.objects.parentOf(object);
    return object ? this.byObject.get(object)!.link?.entity : undefined;
  }

  apply(changes: Changes, report: (error: GamespaceError) => void): void {
    if (this.byObject.size + this.nameWatchers.size === 0) return;
    const names = changesOf(changes, Name);
    const newNames = names?.columns.name ?? [];
    const keys = [
      ...changes.despawned,
      ...changes.spawned,
      ...(names?.removed ?? []),
      ...(names?.entities ?? []),
      ...newNames,
    ];
    const affected = changes.reset
      ? this.byObject.values()
      : keys.flatMap((key) => [...(this.byTarget.get(key) ?? [])]);
    for (const binding of affected) this.resolve(binding);
    for (const watcher of this.nameWatchers) {
      for (const name of newNames) {
        try {
          watcher(name);
        } catch (error) {
          report(error as GamespaceError);
        }
      }
    }
  }

  dispose(): void {
    for (const binding of [...this.byObject.values()]) this.unbind(binding);
  }

  private resolve(binding: Binding<Native>): void {
    const entity = this.world.find(binding.target);
    if (entity === binding.link?.entity) return;
    const hasReturned = binding.isOrphan || binding.link !== undefined;
    this.unlink(binding);
    if (entity !== undefined) {
      binding.link = this.links.add(entity, binding, binding.options, hasReturned);
      this.file(entity, binding);
    }
    if (binding.isOrphan !== (entity === undefined))
      this.objects.setVisible(binding.object, entity !== undefined);
    binding.isOrphan = entity === undefined;
  }

  private unlink(binding: Binding<Native>): void {
    if (binding.link === undefined) return;
    if (typeof binding.target !== 'number') this.unfile(binding.link.entity, binding);
    this.links.remove(binding.link);
    binding.link = undefined;
  }

  private unbind(binding: Binding<Native>): void {
    if (this.byObject.get(binding.object) !== binding) return;
    this.unlink(binding);
    this.unfile(keyOf(binding.target), binding);
    this.byObject.delete(binding.object);
    this.links.converter.release(binding);
    if (binding.isOrphan) this.objects.setVisible(binding.object, true);
  }

  private file(key: number | string, binding: Binding<Native>): void {
    this.byTarget.set(key, (this.byTarget.get(key) ?? new Set()).add(binding));
  }

  private unfile(key: number | string, binding: Binding<Native>): void {
    const bindings = this.byTarget.get(key);
    if (bindings?.delete(binding) && bindings.size === 0) this.byTarget.delete(key);
  }

  private sceneNames(): Map<string, Native[]> {
    const names = new Map<string, Native[]>();
    for (const [name, object] of this.objects.named()) {
      if (names.get(name)?.push(object) === undefined) names.set(name, [object]);
    }
    return names;
  }

  private objectNamed(names: ReadonlyMap<string, readonly Native[]>, name: number | string): Native {
    const objects = names.get(name as string) ?? [];
    if (objects.length === 1) return objects[0];
    const count =
      objects.length === 0 ? 'No object in the scene is' : `${objects.length} objects in the scene are`;
    throw new GamespaceError(
      'no-such-object',
      `${count} named ${JSON.stringify(name)}. Give \`bind\` the object itself`,
    );
  }
}
