import type { Data } from './data.ts';

/**
 * A schema as plain data. Flushes check against it, because parsing with zod is too slow for every
 * write, and files carry it, so that they can be read without the game's code.
 */
export type Descriptor = { readonly default?: Data } & (
  | NumberDescriptor
  | StringDescriptor
  | ObjectDescriptor
  | { readonly kind: 'boolean' }
  | { readonly kind: 'entity' }
  | { readonly kind: 'command' }
  | { readonly kind: 'enum'; readonly values: readonly Data[] }
  | ({ readonly kind: 'list'; readonly item: Descriptor } & Lengths)
  | { readonly kind: 'tuple'; readonly items: readonly Descriptor[] }
  | { readonly kind: 'record'; readonly value: Descriptor }
  | { readonly kind: 'union'; readonly tag: string; readonly options: readonly ObjectDescriptor[] }
  | { readonly kind: 'optional' | 'nullable'; readonly inner: Descriptor }
);

export interface NumberDescriptor {
  readonly kind: 'number';
  readonly format: 'float64' | 'float32' | 'integer';
  readonly min?: number;
  readonly max?: number;
  readonly above?: number;
  readonly below?: number;
}

export interface Lengths {
  readonly minLength?: number;
  readonly maxLength?: number;
}

export interface StringDescriptor extends Lengths {
  readonly kind: 'string';
  readonly patterns?: readonly {
    readonly source: string;
    readonly flags: string;
    readonly advice?: string;
  }[];
}

export interface ObjectDescriptor {
  readonly kind: 'object';
  readonly fields: Readonly<Record<string, Descriptor>>;
  readonly default?: Data;
}
