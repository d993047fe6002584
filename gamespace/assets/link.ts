import { hasFields } from '../model/data.ts';
import type { Entity, EntityLike } from '../model/entity.ts';

/** Stands for an entity in a value that is checked before that entity is spawned. */
export class Link {
  /** The place of an entity among those being spawned, or the name of some other. */
  readonly target: number | string;

  constructor(target: number | string) {
    this.target = target;
  }
}

/** Replaces each link in a value. What holds none is returned as it is. */
export function bind<Value>(value: Value, resolve: (target: number | string) => EntityLike): Value {
  if (value instanceof Link) return resolve(value.target) as Value;
  if (!Array.isArray(value) && !hasFields(value)) return value;
  const source = value as Record<string, unknown>;
  let result = source;
  for (const key in source) {
    const bound = bind(source[key], resolve);
    if (bound === source[key]) continue;
    if (result === source)
      result = (Array.isArray(value) ? [...(value as unknown[])] : { ...source }) as typeof source;
    result[key] = bound;
  }
  return result as Value;
}

/** A value with a made-up handle for each link, which is enough to check it against its schema. */
export function withStandIns<Value>(value: Value): Value {
  return bind(value, () => 1 as Entity);
}
