import { isNamed, type Entity, type NamedEntity } from '../model/entity.ts';
import { GamespaceError, show } from '../model/error.ts';
import { patched } from '../model/layout.ts';
import type { ComponentValue } from '../model/types.ts';
import { Name } from './structure.ts';

/**
 * What an entity is made of: a component's value, a name, a {@link child}, a list of parts, or a
 * function from the entity to a part. `false` and `undefined` are skipped.
 */
export type Part =
  | ComponentValue
  | NamedEntity
  | { readonly child: readonly Part[] }
  | readonly Part[]
  | ((self: Entity) => Part)
  | false
  | undefined;

/** A part that is spawned as a child of the entity that it is part of. */
export function child(...parts: Part[]): Part {
  return { child: parts };
}

/**
 * Defines a recipe for an entity. Parts that follow it in `spawn` override its fields:
 * `world.spawn(Tree({ height: 3 }), Shape({ color: '#aa5500' }))`.
 */
export function prefab<Options = void>(
  build: (options: Options, self: Entity) => Part,
): (options: Options) => Part {
  return (options) => (self) => build(options, self);
}

/** Parts, flattened: one value for each component, and the parts of each child. */
export class Recipe {
  readonly values: ComponentValue[] = [];
  children: (readonly Part[])[] | undefined = undefined;

  include(part: Part, self: Entity): this {
    if (part === undefined || part === false) return this;
    if (typeof part === 'function') {
      if ('kind' in part) throw notAPart(`${part.name} itself. Call it: ${part.name}()`);
      return this.include(part(self), self);
    }
    if (Array.isArray(part)) for (const inner of part as readonly Part[]) this.include(inner, self);
    else if ((part as Partial<ComponentValue> | null)?.component) this.merge(part as ComponentValue);
    else if (isNamed(part)) this.merge(Name({ name: part.$named }));
    else if (typeof part === 'object' && part !== null && 'child' in part)
      (this.children ??= []).push(part.child);
    else throw notAPart(show(part));
    return this;
  }

  private merge(later: ComponentValue): void {
    const { values } = this;
    const { component } = later;
    let at = 0;
    while (at < values.length && values[at].component !== component) at++;
    values[at] =
      at < values.length
        ? { component, value: patched(component.layout.root, values[at].value, later.value) }
        : later;
  }
}

function notAPart(received: string): GamespaceError {
  return new GamespaceError(
    'invalid-argument',
    `An entity is made of parts such as Transform() or named(…), got ${received}`,
  );
}
