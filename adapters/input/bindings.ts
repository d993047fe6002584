import { GamespaceError, type InputType } from 'gamespace';

/** Keys, each by its `KeyboardEvent.code`. Holding any one of them is enough. */
type Keys = readonly string[];

/** The keys that make a number −1 and 1. With neither held, or both, it is 0. */
export interface Axis {
  readonly negative?: Keys;
  readonly positive?: Keys;
}

/** The keys for an input's fields: an {@link Axis} for a number, and a list for a boolean. */
export type KeyBindings<Value> = {
  readonly [Field in keyof Value]?: Value[Field] extends boolean
    ? Keys
    : Value[Field] extends number
      ? Axis
      : never;
};

export type FieldValues = Record<string, number | boolean>;

/** Bindings that have been checked against their input. */
export interface KeyMap {
  readonly codes: ReadonlySet<string>;
  valuesFor(held: ReadonlySet<string>): FieldValues;
}

const KEY_CODE = /^[A-Z][A-Za-z0-9]+$/;

const isKeys = (binding: Keys | Axis): binding is Keys => Array.isArray(binding);

export function keyMap(type: InputType, bindings: Readonly<Record<string, Keys | Axis | undefined>>): KeyMap {
  if ((type as Partial<InputType> | undefined)?.kind !== 'input') {
    throw new GamespaceError('invalid-argument', '`keyboard` needs a type that was defined with `input`');
  }
  const bound = Object.entries(bindings).flatMap(([field, binding]) => (binding ? [{ field, binding }] : []));
  return {
    codes: new Set(bound.flatMap(({ field, binding }) => checkedCodes(type, field, binding))),
    valuesFor(held) {
      const isHeld = (keys: Keys = []): boolean => keys.some((code) => held.has(code));
      const valueOf = (binding: Keys | Axis): number | boolean =>
        isKeys(binding)
          ? isHeld(binding)
          : Number(isHeld(binding.positive)) - Number(isHeld(binding.negative));
      return Object.fromEntries(bound.map(({ field, binding }) => [field, valueOf(binding)]));
    },
  };
}

function checkedCodes(type: InputType, field: string, binding: Keys | Axis): Keys {
  const refusal = (problem: string): GamespaceError =>
    new GamespaceError('invalid-argument', `Keys cannot be bound to ${type.name}.${field}: ${problem}`);

  const { fields } = type.descriptor;
  if (!Object.hasOwn(fields, field)) throw refusal(`the fields are ${Object.keys(fields).join(', ')}`);
  if (fields[field].kind !== (isKeys(binding) ? 'boolean' : 'number'))
    throw refusal('a boolean takes a list of keys, and a number takes { negative, positive }');

  const codes = isKeys(binding) ? binding : [binding.negative ?? [], binding.positive ?? []].flat();
  if (codes.length === 0) throw refusal('no key is given');
  const stray = codes.find((code) => !KEY_CODE.test(code));
  if (stray !== undefined)
    throw refusal(`${JSON.stringify(stray)} is not a KeyboardEvent.code, such as "KeyW" or "ArrowUp"`);

  const reachable = isKeys(binding) ? [] : [0, binding.negative ? -1 : 0, binding.positive ? 1 : 0];
  const unfit = reachable.find((value) => !type.schema.safeParse({ [field]: value }).success);
  if (unfit !== undefined) throw refusal(`its schema does not allow ${unfit}`);
  return codes;
}
