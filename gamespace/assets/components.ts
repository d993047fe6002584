import { conform } from '../model/conform.ts';
import { hasFields, type Fields } from '../model/data.ts';
import { GamespaceError, show } from '../model/error.ts';
import type { CommandType, Component, ComponentValue } from '../model/types.ts';
import { fieldName, Violation } from '../model/violation.ts';
import { sceneTypes } from '../scene/types.ts';
import { Audience } from '../world/structure.ts';
import { Choices } from './choices.ts';
import { Coercion, type Scope, type Setting } from './coerce.ts';
import { withStandIns } from './link.ts';
import { asBoolean, asStructure, isBlank } from './spelling.ts';

/** A game's components and commands. Other types are passed over, so a game's whole `model` will do. */
export type Types = readonly { readonly kind: string; readonly name: string }[];

/** The types that a file can name. A game's own hides a built-in one with the same name. */
export interface Vocabulary {
  readonly components: Choices<Component>;
  readonly commands: Choices<CommandType>;
}

export function vocabularyOf(types: Types): Vocabulary {
  if (!Array.isArray(types) || !(types as Types).every((type) => typeof type?.kind === 'string'))
    throw new GamespaceError(
      'invalid-argument',
      `components must be a list of types, such as [Coin, Door], got ${show(types)}`,
    );
  const all = [...(types as Types), ...sceneTypes, Audience];
  const choicesOf = <Type>(kind: string): Choices<Type> => {
    const byName = new Map<string, Type>();
    for (const type of all)
      if (type.kind === kind && !byName.has(type.name)) byName.set(type.name, type as Type);
    return new Choices(kind, byName);
  };
  return { components: choicesOf('component'), commands: choicesOf('command') };
}

export interface Reading extends Vocabulary, Pick<Scope, 'link'> {
  /** Starts an error about a property. */
  place(property: string): string;
  /** Ends an error about a property that names no component. */
  readonly advice: string;
  /** The fields that a component has unless a property sets them. */
  base?(component: Component, given: Fields): Fields | undefined;
}

/** Turns properties such as `Coin` and `Door.locked` into checked components, with links for entities. */
export function readComponents(properties: readonly [string, unknown][], reading: Reading): ComponentValue[] {
  const fault = (
    thrown: unknown,
    property: string,
    subject: (path: PropertyKey[]) => string,
    end = '',
  ): unknown =>
    thrown instanceof Violation
      ? new GamespaceError(
          'invalid-definition',
          `${reading.place(property)}: ${subject(thrown.path)}${thrown.message}${end}`,
        )
      : thrown;

  const groups = new Map<Component, Setting[]>();
  for (const [property, value] of properties) {
    try {
      const [first, ...path] = property.split('.');
      const component = reading.components.get(first);
      groups.set(component, [...(groups.get(component) ?? []), { property, path, value }]);
    } catch (thrown) {
      throw fault(thrown, property, () => '', `. ${reading.advice}`);
    }
  }

  return [...groups].flatMap(([component, settings]) => {
    const coercion = new Coercion(reading);
    try {
      const fields = withoutSwitches(component, settings, coercion);
      if (fields === undefined) return [];
      const given = fields.length > 0 ? (coercion.read(component.descriptor, fields) as Fields) : {};
      const value = { ...reading.base?.(component, given), ...given };
      coercion.property = settings[0].property;
      conform(component.descriptor, withStandIns(value));
      return [{ component, value }];
    } catch (thrown) {
      throw fault(thrown, coercion.property, (path) => {
        // A message that starts with the name that was typed is a sentence of its own.
        const isSentence = (thrown as Violation).message.startsWith('"');
        return isSentence ? `in ${fieldName(component.name, path)}, ` : `${fieldName(component.name, path)} `;
      });
    }
  });
}

/** The settings that give fields, or `undefined` if the component is switched off, as by `Coin` = 0. */
function withoutSwitches(
  component: Component,
  settings: readonly Setting[],
  coercion: Coercion,
): Setting[] | undefined {
  const fields: Setting[] = [];
  for (const setting of settings) {
    const { property, path, value } = setting;
    coercion.property = property;
    const isOn = path.length > 0 ? undefined : isBlank(value) || asBoolean(value);
    if (isOn === true) continue;
    if (isOn === false) {
      const other = settings.find((candidate) => candidate !== setting);
      if (other) throw new Violation(`is switched off here, but set by ${show(other.property)}`);
      return undefined;
    }
    const [example] = Object.keys(component.descriptor.fields);
    if (path.length === 0 && typeof value !== 'object' && !hasFields(asStructure(value))) {
      const hint = example ? `. To set one field, write ${component.name}.${example}` : '';
      throw new Violation(`must be 1, 0 or a dictionary, got ${show(value)}${hint}`);
    }
    fields.push(setting);
  }
  return fields;
}
