import type { ColumnData, LeafLayout } from '../model/layout.ts';
import type { Bitset } from './bitset.ts';
import type { Gather } from './numbers.ts';
import type { Span } from './span.ts';

/** A field of a table: one column, or a group of fields for a nested object. */
export interface Field {
  grow(capacity: number): void;
  /** The value at a slot, as it goes into a row. */
  lend(slot: number): unknown;
  /** Checks and stores a value, taking the default for what is missing. */
  write(slot: number, value: unknown): void;
  /** Stores what a rule left in a row, and returns what the row must hold from now on. */
  writeBack(slot: number, value: unknown): unknown;
}

/** The values of one field, indexed by slot, and a tape of their earlier values in this tick. */
export interface Column extends Field {
  readonly leaf: LeafLayout;
  readonly data: ColumnData;
  /** Copies the span to the tape. */
  save(span: Span, offset: number): void;
  /** Copies the span back from the tape. */
  restore(span: Span, offset: number): void;
  /** Sets `flags[i]` where the span differs from the tape. Returns how many flags it turned on. */
  flagChanges(span: Span, offset: number, flags: Uint8Array): number;
  /** Normalises and checks values that were stored unchecked, or throws a {@link SlotViolation}. */
  check(span: Span, present: Bitset, savedOffset?: number): void;
  /** The span's values. They are a copy, unless `gather` gives a view. */
  gather(span: Span, gather?: Gather): ColumnData;
  /** Stores `values` in the span, unchecked. */
  scatter(span: Span, values: ColumnData): void;
  /** Gives the whole span the value of one slot. */
  spread(span: Span, fromSlot: number): void;
}

/** A violation found while checking many slots, with the slot that it was found in. */
export class SlotViolation extends Error {
  readonly slot: number;

  constructor(slot: number, leaf: LeafLayout, violation: unknown) {
    super(undefined, { cause: violation });
    (violation as { path?: unknown[] }).path?.unshift(...leaf.path);
    this.slot = slot;
  }
}
