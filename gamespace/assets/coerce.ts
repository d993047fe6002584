import * as z from 'zod';
import { conform } from '../model/conform.ts';
import { hasFields, sealData, type Fields } from '../model/data.ts';
import { describeSchema } from '../model/describe.ts';
import type { Descriptor, ObjectDescriptor } from '../model/descriptor.ts';
import { GamespaceError, show } from '../model/error.ts';
import { parsePayload } from '../model/payload.ts';
import type { CommandType } from '../model/types.ts';
import { Violation } from '../model/violation.ts';
import { Background } from '../scene/lighting.ts';
import { Choices } from './choices.ts';
import { withStandIns, type Link } from './link.ts';
import { asBoolean, asColor, asList, asNumber, asStructure, isBlank } from './spelling.ts';

/** A value that somebody wrote for a field, or by a path for something inside that field. */
export interface Setting {
  /** The key that it was written under, for errors. */
  readonly property: string;
  readonly path: readonly string[];
  readonly value: unknown;
}

/** What the names in settings can refer to. */
export interface Scope {
  readonly commands: Choices<CommandType>;
  /** A command is sent later, so it can name an entity that does not exist yet. */
  link(name: string, isInCommand: boolean): Link;
}

const MOST_COMMAND_DEPTH = 8;
const patternOf = (descriptor: Descriptor): string | undefined =>
  descriptor.kind === 'string' ? descriptor.patterns?.[0].source : undefined;

/** Turns settings into a value that fits a descriptor, with links for entities. */
export class Coercion {
  /** The property that is being read, which is the one to blame for whatever is thrown. */
  property = '';
  private readonly scope: Scope;
  private commandDepth = 0;

  constructor(scope: Scope) {
    this.scope = scope;
  }

  read(descriptor: Descriptor, settings: readonly Setting[]): unknown {
    const [{ property, path, value }] = settings;
    this.property = property;
    switch (descriptor.kind) {
      case 'optional':
      case 'nullable': {
        const isText = descriptor.inner.kind === 'string' && value !== null;
        if (settings.length > 1 || path.length > 0 || !isBlank(value) || isText)
          return this.read(descriptor.inner, settings);
        return descriptor.kind === 'nullable' ? null : undefined;
      }
      case 'object':
        return this.object(descriptor, settings);
      case 'record': {
        // Keys such as `Material.001` have dots of their own.
        const isFlat = !['object', 'record', 'union', 'command'].includes(descriptor.value.kind);
        const inner = this.open(settings).map((one) =>
          isFlat ? { ...one, path: [one.path.join('.')] } : one,
        );
        return this.fields(
          inner,
          (key) => key.trim(),
          (_, group) => this.read(descriptor.value, group),
        );
      }
      case 'union':
        return this.object(this.option(descriptor, this.open(settings)), settings);
      case 'command':
        return this.command(settings);
      default:
        return this.leaf(descriptor, this.only(settings));
    }
  }

  private only([first, second]: readonly Setting[]): unknown {
    const deeper = [first, second].find((setting) => setting?.path.length > 0);
    this.property = (deeper ?? first).property;
    if (deeper) throw new Violation(`has no field ${show(deeper.path[0])}. Give it as a whole`);
    if (second) throw new Violation(`is also set by ${show(second.property)}`);
    return first.value;
  }

  private leaf(descriptor: Descriptor, value: unknown): unknown {
    const item = (inner: Descriptor, part: unknown, at: number): unknown =>
      this.under(at, () => this.read(inner, [{ property: this.property, path: [], value: part }]));
    switch (descriptor.kind) {
      case 'number':
        return conformed(descriptor, asNumber(value));
      case 'boolean':
        return conformed(descriptor, asBoolean(value));
      case 'string':
        if (patternOf(descriptor) === patternOf(Background.descriptor.fields.color)) return asColor(value);
        return conformed(descriptor, typeof value === 'number' ? String(value) : value);
      case 'enum': {
        const options = descriptor.values as readonly (string | number | boolean | null)[];
        if (typeof value !== 'string' && typeof value !== 'number') return conformed(descriptor, value);
        if (options.includes(value)) return value;
        const byText = options.map((option) => [String(option), option] as const);
        return new Choices('option', byText).get(String(value));
      }
      case 'entity': {
        // Blender exports a property that points at an object as its name and type.
        const name = hasFields(value) ? value.name : value;
        if ((typeof name !== 'string' && typeof name !== 'number') || isBlank(name))
          throw Violation.expected('the name of an entity', value);
        return this.scope.link(String(name), this.commandDepth > 0);
      }
      default: {
        const list = asList(value);
        if (!Array.isArray(list)) throw Violation.expected('a list', value);
        const itemAt = (at: number) =>
          descriptor.kind === 'list'
            ? descriptor.item
            : descriptor.kind === 'tuple'
              ? descriptor.items[at]
              : undefined;
        const items = list.map((part: unknown, at) => (itemAt(at) ? item(itemAt(at)!, part, at) : null));
        return conformed(descriptor, items);
      }
    }
  }

  /** Replaces each setting of a whole object with settings of its fields. A vector can be a list of its axes. */
  private open(settings: readonly Setting[], axes: readonly string[] = []): Setting[] {
    return settings.flatMap((setting): Setting[] => {
      if (setting.path.length > 0) return [setting];
      const property = (this.property = setting.property);
      const value = axes.length > 0 ? asList(setting.value) : asStructure(setting.value);
      if (hasFields(value))
        return Object.entries(value).map(([key, part]) => ({ property, path: key.split('.'), value: part }));
      if (axes.length > 0 && Array.isArray(value) && value.length === axes.length)
        return axes.map((axis, at) => ({ property, path: [axis], value: value[at] as unknown }));
      throw Violation.expected(
        axes.length > 0 ? `${axes.length} numbers` : 'a dictionary or JSON text',
        setting.value,
      );
    });
  }

  private fields(
    settings: readonly Setting[],
    keyOf: (typed: string) => string,
    read: (key: string, group: Setting[]) => unknown,
  ): Fields {
    const groups = new Map<string, Setting[]>();
    for (const { property, path, value } of settings) {
      this.property = property;
      const key = keyOf(path[0]);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push({ property, path: path.slice(1), value });
    }
    return Object.fromEntries(
      [...groups].map(([key, group]) => [key, this.under(key, () => read(key, group))]),
    );
  }

  private object({ fields }: ObjectDescriptor, settings: readonly Setting[]): Fields {
    const keys = Object.keys(fields);
    const axes = [...'xyzw'].filter((axis) => keys.includes(axis));
    const choices = Choices.ofNames('field', keys);
    return this.fields(
      this.open(settings, axes.length > 1 && axes.length === keys.length ? axes : []),
      (typed) => choices.get(typed),
      (key, group) => this.read(fields[key], group),
    );
  }

  private option(
    { tag, options }: Descriptor & { kind: 'union' },
    settings: readonly Setting[],
  ): ObjectDescriptor {
    const tagsOf = ({ fields }: ObjectDescriptor) => (fields[tag] as Descriptor & { kind: 'enum' }).values;
    const tagName = Choices.ofNames('field', [tag]);
    const given = settings.find(({ path }) => tagName.find(path[0]));
    const fallback = options.find(({ fields }) => fields[tag].default !== undefined);
    if (given === undefined && fallback) return fallback;
    this.property = given?.property ?? this.property;
    const tags: Descriptor = { kind: 'enum', values: options.flatMap(tagsOf) };
    const chosen = this.under(tag, () => (given ? this.leaf(tags, given.value) : conform(tags, undefined)));
    return options.find((option) => tagsOf(option).includes(chosen as string))!;
  }

  /** A command is its name, or `{ type, payload }`. */
  private command(settings: readonly Setting[]): Fields {
    if (this.commandDepth >= MOST_COMMAND_DEPTH)
      throw new Violation(`has commands nested over ${MOST_COMMAND_DEPTH} deep`);
    const spelled = settings.map((setting) =>
      setting.path.length === 0 && typeof asStructure(setting.value) === 'string'
        ? { ...setting, path: ['type'] }
        : setting,
    );
    const parts = Choices.ofNames('field', ['type', 'payload']);
    const groups = this.fields(
      this.open(spelled),
      (typed) => parts.get(typed),
      (_, group) => group,
    ) as Partial<Record<string, Setting[]>>;
    const name = groups.type && this.only(groups.type);
    if (typeof name !== 'string')
      throw Violation.under('type', Violation.expected('the name of a command', name));
    const type = this.scope.commands.get(name);
    const { shape } = type.schema as unknown as z.ZodObject;
    const keys = Choices.ofNames('field', Object.keys(shape));

    this.commandDepth++;
    const payload = this.under('payload', () =>
      this.fields(
        this.open(groups.payload ?? []),
        (typed) => keys.get(typed),
        (key, group) => {
          const descriptor = describeField(type, key);
          return descriptor ? this.read(descriptor, group) : sealData(this.only(group));
        },
      ),
    ) as Fields;
    this.commandDepth--;
    try {
      parsePayload(type, withStandIns(payload));
    } catch (thrown) {
      throw thrown instanceof GamespaceError
        ? new Violation(`holds a command in which ${thrown.message}`)
        : thrown;
    }
    return { type: type.id, payload };
  }

  private under(key: string | number, read: () => unknown): unknown {
    try {
      return read();
    } catch (thrown) {
      throw Violation.under(key, thrown);
    }
  }
}

/** Checks a value here, where the property to blame is known, and returns it unrounded. */
function conformed(descriptor: Descriptor, value: unknown): unknown {
  conform(descriptor, withStandIns(value));
  return value;
}

/** A command may use all of zod. A field that a component could not have is taken as it is written. */
function describeField({ name, schema }: CommandType, key: string): Descriptor | undefined {
  const { shape } = schema as unknown as z.ZodObject;
  try {
    return describeSchema(name, z.object({ [key]: shape[key] as z.ZodType })).fields[key];
  } catch (thrown) {
    if (thrown instanceof GamespaceError) return undefined;
    throw thrown;
  }
}
