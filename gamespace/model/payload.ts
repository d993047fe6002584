import type * as z from 'zod';
import { unknownField, type Names } from './conform.ts';
import { hasFields, sealData, type Data, type Fields } from './data.ts';
import { isNamed } from './entity.ts';
import { GamespaceError, messageOf, show } from './error.ts';
import { isMessage } from './message.ts';
import { fieldName, Violation } from './violation.ts';

interface Carrier {
  readonly name: string;
  readonly schema: z.ZodType;
}

/** A frozen copy of a payload, so that the sender cannot change it afterwards. */
export function sealPayload(type: Carrier, payload: unknown): Data {
  try {
    return sealData(payload);
  } catch (thrown) {
    throw Violation.explain(thrown, 'invalid-payload', type.name);
  }
}

/** Parses the payload of a command or an event with its zod schema. */
export function parsePayload(type: Carrier, payload: unknown): unknown {
  let result: z.ZodSafeParseResult<unknown>;
  try {
    result = type.schema.safeParse(payload);
  } catch (cause) {
    const problem = `The schema of ${type.name} threw: ${messageOf(cause)}`;
    throw new GamespaceError('invalid-payload', problem, { cause });
  }
  if (result.success) {
    refuseDroppedFields(type, payload as Fields);
    return result.data;
  }
  const [{ path, message }] = result.error.issues;
  throw new GamespaceError('invalid-payload', `${fieldName(type.name, path)} is not valid. ${message}`, {
    cause: result.error,
  });
}

/** zod drops a field that its schema lacks, and with it a value that was meant to arrive. */
function refuseDroppedFields({ name, schema }: Carrier, payload: Fields): void {
  const { shape, catchall } = (schema as z.ZodObject).def;
  for (const key in payload) {
    if (catchall !== undefined || key in shape || payload[key] === undefined) continue;
    throw Violation.explain(unknownField(key, Object.keys(shape)), 'invalid-payload', name);
  }
}

/**
 * Replaces each name in a payload with its entity's handle. A command held inside keeps its names.
 * With no names in it, the payload itself is returned.
 */
export function resolveNames(value: unknown, names: Names): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (isNamed(value)) {
    const entity = names.get(value.$named);
    if (entity === undefined)
      throw new GamespaceError('no-such-entity', `No entity is named ${show(value.$named)}`);
    return entity;
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => resolveField(item, names));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!hasFields(value)) return value;
  let result = value;
  for (const key in value) {
    const field = resolveField(value[key], names);
    if (field !== value[key]) result = { ...result, [key]: field };
  }
  return result;
}

function resolveField(field: unknown, names: Names): unknown {
  return isMessage(field) ? field : resolveNames(field, names);
}
