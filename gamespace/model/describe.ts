import type * as z from 'zod';
import { conform } from './conform.ts';
import type { Data } from './data.ts';
import type {
  Descriptor,
  Lengths,
  NumberDescriptor,
  ObjectDescriptor,
  StringDescriptor,
} from './descriptor.ts';
import { isEntityLike } from './entity.ts';
import { GamespaceError } from './error.ts';
import { isMessage } from './message.ts';
import { Violation } from './violation.ts';

type Schema = z.core.$ZodType;
type Check = z.core.$ZodChecks['_zod']['def'];
type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const MAX_SCHEMA_DEPTH = 24;

const NUMBER_FORMATS: Record<string, Omit<NumberDescriptor, 'kind'>> = {
  float64: { format: 'float64' },
  float32: { format: 'float32' },
  safeint: { format: 'integer' },
  int32: { format: 'integer', min: -(2 ** 31), max: 2 ** 31 - 1 },
  uint32: { format: 'integer', min: 0, max: 2 ** 32 - 1 },
};

/** Translates the zod schema of a stored type, and refuses whatever a flush could not enforce. */
export function describeSchema(typeName: string, schema: Schema): ObjectDescriptor {
  const descriptor = describe(schema, typeName, 0);
  if (descriptor.kind !== 'object') throw unsupported(typeName, 'a schema that is not a z.object');
  return descriptor;
}

function unsupported(field: string, feature: string): GamespaceError {
  return new GamespaceError(
    'unsupported-schema',
    `${field} uses ${feature}, which the world cannot store. Use numbers, booleans, strings, enums, ` +
      'entityRef(), commandRef(), objects, arrays, tuples, records and discriminated unions, with ' +
      'defaults, bounds and lengths',
  );
}

function checksOf(schema: Schema): Check[] {
  const { def } = schema._zod;
  // A format such as z.int() is its own first check.
  const checks = [...('check' in def ? [def] : []), ...(def.checks ?? []).map((check) => check._zod.def)];
  return (checks as Check[]).filter(({ check }) => !['describe', 'meta'].includes(check));
}

function describe(schema: Schema, field: string, depth: number, isObjectField = false): Descriptor {
  if (depth > MAX_SCHEMA_DEPTH)
    throw unsupported(field, `a schema that is recursive or over ${MAX_SCHEMA_DEPTH} deep`);
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const inner = (part: Schema, suffix = ''): Descriptor => describe(part, field + suffix, depth + 1);
  const checks = checksOf(schema);

  if ('coerce' in def && def.coerce) throw unsupported(field, 'z.coerce');
  if (def.type === 'number') return describeNumber(checks, field);
  if (def.type === 'string') return describeString(checks, field);
  if (def.type === 'array')
    return { kind: 'list', item: inner(def.element, '[]'), ...lengthsOf(checks, field) };
  if (def.type === 'custom' && checks.length === 1) {
    if (def.fn === isEntityLike) return { kind: 'entity' };
    if (def.fn === isMessage) return { kind: 'command' };
  }
  if (checks.length > 0) throw unsupported(field, 'a custom check');

  switch (def.type) {
    case 'boolean':
      return { kind: 'boolean' };
    case 'enum':
    case 'literal':
      return { kind: 'enum', values: literalsOf(schema, field) };
    case 'object':
      if (def.catchall && def.catchall._zod.def.type !== 'never') throw unsupported(field, 'unlisted keys');
      return describeObject(Object.entries(def.shape), field, depth);
    case 'tuple':
      if (def.rest) throw unsupported(field, 'a tuple with a rest');
      return { kind: 'tuple', items: def.items.map((item, index) => inner(item, `[${index}]`)) };
    case 'record': {
      const key = inner(def.keyType, ' (its key)');
      if (key.kind === 'enum' && !def.partial) {
        return describeObject(
          key.values.map((name) => [name as string, def.valueType]),
          field,
          depth,
        );
      }
      if (key.kind !== 'string' || Object.keys(key).length > 1) throw unsupported(field, 'restricted keys');
      return { kind: 'record', value: inner(def.valueType, '[]') };
    }
    case 'union':
      return describeUnion(
        def,
        def.options.map((option) => inner(option)),
        field,
      );
    case 'nullable':
      return wrap('nullable', describe(def.innerType, field, depth + 1, isObjectField));
    case 'optional':
      if (!isObjectField) throw unsupported(field, 'optional() outside an object');
      return wrap('optional', describe(def.innerType, field, depth + 1, true));
    case 'readonly':
      return describe(def.innerType, field, depth + 1, isObjectField);
    case 'default':
    case 'prefault':
      return withDefault(describe(def.innerType, field, depth + 1, isObjectField), def.defaultValue, field);
    default:
      throw unsupported(field, def.type === 'pipe' ? 'a transform' : `z.${def.type}()`);
  }
}

/** As in zod, a default still applies through `optional()` and `nullable()`. */
function wrap(kind: 'optional' | 'nullable', inner: Descriptor): Descriptor {
  if (inner.kind === 'optional')
    return kind === 'optional' ? inner : wrap('optional', wrap(kind, inner.inner));
  if (inner.default === undefined) return { kind, inner };
  return kind === 'optional' ? inner : { kind, inner, default: inner.default };
}

function withDefault(descriptor: Descriptor, value: unknown, field: string): Descriptor {
  if (descriptor.kind === 'optional') return withDefault(descriptor.inner, value, field);
  try {
    return { ...descriptor, default: conform(descriptor, value) as Data };
  } catch (thrown) {
    throw Violation.explain(thrown, 'invalid-definition', `The default of ${field}`);
  }
}

function describeObject(entries: [string, Schema][], field: string, depth: number): ObjectDescriptor {
  const fields = entries.map(([key, schema]): [string, Descriptor] => {
    if (key in Object.prototype) throw unsupported(field, `a field named "${key}"`);
    return [key, describe(schema, `${field}.${key}`, depth + 1, true)];
  });
  return { kind: 'object', fields: Object.fromEntries(fields) };
}

function describeUnion(def: z.core.$ZodUnionDef, options: Descriptor[], field: string): Descriptor {
  if (options.every((option) => option.kind === 'enum')) {
    return { kind: 'enum', values: options.flatMap((option) => option.values) };
  }
  const tag = (def as Partial<z.core.$ZodDiscriminatedUnionDef>).discriminator;
  const isTagged = (option: Descriptor): option is ObjectDescriptor =>
    tag !== undefined && option.kind === 'object' && option.fields[tag]?.kind === 'enum';
  if (tag === undefined || !options.every(isTagged))
    throw unsupported(field, 'a union with no discriminator');
  return { kind: 'union', tag, options };
}

function literalsOf(schema: Schema, field: string): Data[] {
  const values = [...(schema._zod.values ?? [])];
  const isData = (value: unknown): boolean =>
    value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (!values.every(isData)) throw unsupported(field, 'a literal that JSON cannot hold');
  return values as Data[];
}

function describeNumber(checks: Check[], field: string): NumberDescriptor {
  const number: Writable<NumberDescriptor> = { kind: 'number', format: 'float64' };
  const tighten = (bound: 'min' | 'max' | 'above' | 'below', value: number | undefined): void => {
    if (value === undefined || !Number.isFinite(value)) return;
    const pick = bound === 'min' || bound === 'above' ? Math.max : Math.min;
    number[bound] = pick(number[bound] ?? value, value) + 0;
  };
  for (const check of checks) {
    if (check.check === 'greater_than') tighten(check.inclusive ? 'min' : 'above', Number(check.value));
    else if (check.check === 'less_than') tighten(check.inclusive ? 'max' : 'below', Number(check.value));
    else if (check.check === 'number_format') {
      const { format, min, max } = NUMBER_FORMATS[check.format];
      if (number.format !== 'integer') number.format = format;
      tighten('min', min);
      tighten('max', max);
    } else throw unsupported(field, checkName(check));
  }
  return number;
}

function describeString(checks: Check[], field: string): StringDescriptor {
  const isRegex = (check: Check): check is z.core.$ZodCheckRegexDef =>
    check.check === 'string_format' && check.format === 'regex';
  const patterns = checks.filter(isRegex).map(({ pattern: { source, flags }, error }) => {
    const advice = error?.({} as never);
    return { source, flags, ...(typeof advice === 'string' && { advice }) };
  });
  const lengths = lengthsOf(
    checks.filter((check) => !isRegex(check)),
    field,
  );
  return { kind: 'string', ...lengths, ...(patterns.length > 0 && { patterns }) };
}

function lengthsOf(checks: Check[], field: string): Lengths {
  const lengths: Writable<Lengths> = {};
  for (const check of checks) {
    if (check.check === 'min_length') lengths.minLength = Math.max(lengths.minLength ?? 0, check.minimum);
    else if (check.check === 'max_length')
      lengths.maxLength = Math.min(lengths.maxLength ?? Infinity, check.maximum);
    else if (check.check === 'length_equals') lengths.minLength = lengths.maxLength = check.length;
    else throw unsupported(field, checkName(check));
  }
  return lengths;
}

function checkName(check: Check): string {
  if (check.check === 'string_format') return `the string format "${check.format}"`;
  return (check.check as string) === 'custom' ? 'a custom check' : `the check "${check.check}"`;
}
