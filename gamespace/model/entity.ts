import * as z from 'zod';
import { GamespaceError, show } from './error.ts';

declare const entityBrand: unique symbol;

/** The handle of an entity. It stays dead once its entity is despawned, and is never zero. */
export type Entity = number & { readonly [entityBrand]: true };

/** A reference to whichever entity has a name. See {@link named}. */
export interface NamedEntity {
  readonly $named: string;
}

/** A handle or a name: anything that stands for an entity. */
export type EntityLike = Entity | NamedEntity;

/** A handle is `generation * SLOT_COUNT + slot`. Slot 0 holds the states. */
export const SLOT_COUNT: number = 2 ** 22;
const SLOT_MASK = SLOT_COUNT - 1;

/** The index of an entity in every column. A slot is used again after its entity is despawned. */
export function slotOf(entity: number): number {
  return entity & SLOT_MASK;
}

/** Names an entity when given to `spawn`, and stands for that entity everywhere else. */
export function named(name: string): NamedEntity {
  if (typeof name !== 'string' || name === '') {
    throw new GamespaceError('invalid-argument', `An entity's name must be some text, got ${show(name)}`);
  }
  return Object.freeze({ $named: name });
}

export function isNamed(value: unknown): value is NamedEntity {
  return typeof (value as Partial<NamedEntity> | null | undefined)?.$named === 'string';
}

export function isEntityLike(value: unknown): value is EntityLike {
  return typeof value === 'number' ? Number.isSafeInteger(value) && value > 0 : isNamed(value);
}

/** The schema of a field that refers to an entity. It takes a handle or a name, and holds a handle. */
export function entityRef(): z.ZodType<Entity, EntityLike> {
  return z.custom(isEntityLike, 'Invalid input: expected an entity') as z.ZodType<Entity, EntityLike>;
}
