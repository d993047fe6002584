import { hasFields } from '../model/data.ts';
import { named, type Entity, type EntityLike } from '../model/entity.ts';
import { GamespaceError, messageOf, show } from '../model/error.ts';
import type { ComponentValue } from '../model/types.ts';
import { fieldName, Violation } from '../model/violation.ts';
import { child, type Part } from '../world/parts.ts';
import { alternatives, Choices, fold } from './choices.ts';
import { readComponents, vocabularyOf, type Types } from './components.ts';
import { bind, Link } from './link.ts';

const MOST_DEPTH = 32;
const KEYS = ['name', 'components', 'children'];

/** One entity of a prefab. They are listed in the order in which they are spawned. */
interface Member {
  readonly path: string;
  readonly name: string | undefined;
  readonly parent: number;
  readonly children: number[];
  readonly properties: [string, unknown][];
}

/**
 * Checks `{ name, components, children }`, as data or as JSON text, and makes a prefab of it. `components`
 * lists the game's components and commands. A `prefix` goes before the names of one copy's entities.
 */
export function prefabFromJson(
  json: unknown,
  components: Types = [],
): (options?: { readonly prefix?: string }) => Part {
  const members = membersOf(typeof json === 'string' ? parse(json) : json);
  const vocabulary = vocabularyOf(components);
  const names = new Choices(
    'name',
    members.flatMap(({ name }, at) => (name === undefined ? [] : [[name, at] as const])),
  );

  const values = members.map(({ path, parent, properties }, at): ComponentValue[] =>
    readComponents(properties, {
      ...vocabulary,
      place: (property) => `${path}.components[${show(property)}]`,
      advice: "A game's own components must be given to prefabFromJson",
      link(typed, isInCommand) {
        const relative = new Map([
          ['self', at],
          ['parent', parent],
          ['root', 0],
        ]).get(fold(typed));
        const place = names.find(typed) ?? relative;
        if (place === undefined) return new Link(typed.trim());
        if (place < 0) throw new Violation('refers to its parent, but the root has none');
        if (place > at && !isInCommand)
          throw new Violation(
            `refers to ${show(typed)}, which is spawned after it. Only a command can do that`,
          );
        return new Link(place);
      },
    }),
  );

  return ({ prefix = '' } = {}) =>
    (root) => {
      const handles: Entity[] = [];
      const resolve = (target: number | string): EntityLike =>
        typeof target === 'string'
          ? named(target)
          : (handles[target] ?? named(prefix + members[target].name));
      const partsOf = (at: number, self: Entity): Part => {
        const { name, children } = members[at];
        handles[at] = self;
        return [
          name !== undefined && named(prefix + name),
          values[at].map(({ component, value }) => ({ component, value: bind(value, resolve) })),
          children.map((inner) => child((entity) => partsOf(inner, entity))),
        ];
      };
      return partsOf(0, root);
    };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (cause) {
    throw new GamespaceError('invalid-definition', `The prefab is not valid JSON: ${messageOf(cause)}`, {
      cause,
    });
  }
}

function membersOf(json: unknown): Member[] {
  const members: Member[] = [];
  const taken = new Set<string>();
  const visit = (source: unknown, steps: PropertyKey[], parent: number): number => {
    const path = fieldName('prefab', steps);
    const fault = (problem: string) => new GamespaceError('invalid-definition', path + problem);
    if (steps.length / 2 > MOST_DEPTH) throw fault(` is nested over ${MOST_DEPTH} deep`);
    if (!hasFields(source)) throw fault(` must be an object, got ${show(source)}`);
    const stray = Object.keys(source).find((key) => !KEYS.includes(key));
    if (stray !== undefined) throw fault(` cannot have the key ${show(stray)}. ${alternatives(stray, KEYS)}`);
    const { name, components = {}, children = [] } = source;
    if (name !== undefined && (typeof name !== 'string' || name === ''))
      throw fault(`.name must be some text, got ${show(name)}`);
    if (name !== undefined && taken.has(name))
      throw fault(`.name is ${show(name)}, which another of its entities has`);
    if (!hasFields(components)) throw fault(`.components must be an object, got ${show(components)}`);
    if (!Array.isArray(children)) throw fault(`.children must be a list, got ${show(children)}`);

    if (name !== undefined) taken.add(name);
    const at = members.push({ path, name, parent, children: [], properties: Object.entries(components) }) - 1;
    children.forEach((inner, index) =>
      members[at].children.push(visit(inner, [...steps, 'children', index], at)),
    );
    return at;
  };
  visit(json, [], -1);
  return members;
}
