import { GamespaceError, show } from '../model/error.ts';

export interface ResourceDefinition<Value> {
  readonly name: string;
  /** Loads what `create` and `load` need, such as WebAssembly. See `prepare`. */
  prepare?(): Promise<unknown>;
  create(): Value;
  /** Equal values must give equal bytes: they are part of the space's hash. */
  save(value: Value): Uint8Array;
  load(bytes: Uint8Array): Value;
  dispose?(value: Value): void;
}

export interface Resource<Value = unknown> extends ResourceDefinition<Value> {
  readonly kind: 'resource';
  readonly id: string;
}

/** Defines state that each space has and that the world cannot hold, such as a physics library's. */
export function resource<Value>(definition: ResourceDefinition<Value>): Resource<Value> {
  const { name } = definition;
  const missing = (['create', 'save', 'load'] as const).find(
    (hook) => typeof definition[hook] !== 'function',
  );
  if (typeof name !== 'string' || name === '' || missing) {
    throw new GamespaceError(
      'invalid-definition',
      `The resource ${show(name)} needs a ${missing ? `${missing} function` : 'name'}`,
    );
  }
  return { ...definition, kind: 'resource', id: name };
}
