import { conform, type Names } from '../model/conform.ts';
import type { NumberDescriptor } from '../model/descriptor.ts';
import type { ColumnData, LeafLayout } from '../model/layout.ts';
import { Violation } from '../model/violation.ts';
import { withRoom, type Bitset } from './bitset.ts';
import { copyIn, copyOf, copyOut, type Numbers, type NumbersConstructor, type Gather } from './numbers.ts';
import { SlotViolation, type Column } from './field.ts';
import type { Span } from './span.ts';

const ENTITY: NumberDescriptor = { kind: 'number', format: 'integer', min: 1 };
const BOOLEAN: NumberDescriptor = { kind: 'number', format: 'integer', min: 0, max: 1 };
const PAGE_BYTES = 4096;
const NEGATIVE_ZERO_WORD = 0x80000000 | 0;
/** Below this, a loop over the numbers is quicker than making a view of their words. */
const WORD_SCAN_LENGTH = 32;

/** A column of numbers, booleans or entity handles, in a typed array. */
export class NumberColumn implements Column {
  readonly leaf: LeafLayout;
  data: Numbers;
  private readonly isFloat32: boolean;
  private readonly isBoolean: boolean;
  private readonly isInteger: boolean;
  /** Any finite number will do. */
  private readonly isUnbounded: boolean;
  private readonly number: NumberDescriptor;
  private readonly min: number;
  private readonly max: number;
  private readonly above: number;
  private readonly below: number;
  private readonly Numbers: NumbersConstructor;
  private readonly pageOffset: number;
  private readonly names: Names;
  private saved: Numbers;

  constructor(leaf: LeafLayout, names: Names, serial: number) {
    const { descriptor } = leaf;
    this.leaf = leaf;
    this.names = names;
    this.isBoolean = descriptor.kind === 'boolean';
    this.number = descriptor.kind === 'number' ? descriptor : this.isBoolean ? BOOLEAN : ENTITY;
    const { format, min = -Infinity, max = Infinity, above = -Infinity, below = Infinity } = this.number;
    this.isFloat32 = format === 'float32';
    this.isInteger = format === 'integer';
    this.isUnbounded = !this.isInteger && ![min, max, above, below].some(Number.isFinite);
    [this.min, this.max, this.above, this.below] = [min, max, above, below].map((bound) => this.round(bound));
    this.Numbers = this.isBoolean ? Uint8Array : this.isFloat32 ? Float32Array : Float64Array;
    this.data = new this.Numbers(0);
    this.saved = new this.Numbers(0);
    // Columns that start at the same offset in their pages evict each other from the cache.
    this.pageOffset = (serial * 192) % PAGE_BYTES;
  }

  grow(capacity: number): void {
    const bytes = capacity * this.Numbers.BYTES_PER_ELEMENT;
    const offset = bytes > 4 * PAGE_BYTES ? this.pageOffset : 0;
    const larger = new this.Numbers(new ArrayBuffer(offset + bytes), offset, capacity);
    larger.set(this.data);
    this.data = larger;
  }

  lend(slot: number): number | boolean {
    return this.isBoolean ? this.data[slot] === 1 : this.data[slot];
  }

  write(slot: number, value: unknown): void {
    const stored = typeof value === 'number' && !this.isBoolean ? this.round(value) : NaN;
    this.data[slot] = this.allows(stored) ? stored : Number(conform(this.leaf.descriptor, value, this.names));
  }

  writeBack(slot: number, value: unknown): unknown {
    if (typeof value === 'number' && !this.isBoolean) return this.put(slot, value);
    if (value === undefined) throw Violation.expected('given', value);
    this.write(slot, value);
    return this.lend(slot);
  }

  /** Stores a number and returns it as stored. Its bounds are checked later, with the whole column. */
  put(slot: number, value: number): number {
    return (this.data[slot] = this.round(value));
  }

  save(span: Span, offset: number): void {
    this.saved = withRoom(this.saved, offset + span.count);
    copyOut(this.data, span, this.saved, offset);
  }

  restore(span: Span, offset: number): void {
    copyIn(this.saved, offset, this.data, span);
  }

  flagChanges(span: Span, offset: number, flags: Uint8Array): number {
    const { data, saved } = this;
    const { count, first, slots } = span;
    let flagged = 0;
    for (let index = 0; index < count; index++) {
      if (data[slots ? slots[index] : first + index] === saved[offset + index]) continue;
      flagged += 1 - flags[index];
      flags[index] = 1;
    }
    return flagged;
  }

  check(span: Span, present: Bitset): void {
    const { data, isUnbounded } = this;
    const { count, first, slots } = span;
    if (isUnbounded && !slots && count > WORD_SCAN_LENGTH && this.isOrdinary(first, count)) return;
    for (let index = 0; index < count; index++) {
      const slot = slots ? slots[index] : first + index;
      const value = data[slot];
      if (value === 0) data[slot] = 0;
      if (isUnbounded && Number.isFinite(value)) continue;
      if (!this.allows(value) && present.has(slot)) this.refuse(slot);
    }
  }

  gather(span: Span, gather: Gather = copyOf): ColumnData {
    return gather(this.data, span);
  }

  scatter(span: Span, values: ColumnData): void {
    copyIn(values as Numbers, 0, this.data, span);
  }

  spread(span: Span, fromSlot: number): void {
    const value = this.data[fromSlot];
    if (!span.slots) this.data.fill(value, span.first, span.first + span.count);
    else for (const slot of span.slots) this.data[slot] = value;
  }

  /** Adding zero turns −0 into 0, which compare equal but hash apart. */
  private round(value: number): number {
    return (this.isFloat32 ? Math.fround(value) : value) + 0;
  }

  private allows(value: number): boolean {
    const isInBounds = value >= this.min && value <= this.max && value > this.above && value < this.below;
    return isInBounds && (!this.isInteger || Number.isSafeInteger(value));
  }

  /**
   * Whether a range has no NaN, infinity or −0. It reads the word that holds each number's sign and
   * exponent, so one loop over one kind of array serves both precisions at full speed.
   */
  private isOrdinary(first: number, count: number): boolean {
    const stride = this.isFloat32 ? 1 : 2;
    const exponent = this.isFloat32 ? 0x7f800000 : 0x7ff00000;
    const words = new Int32Array(this.data.buffer, this.data.byteOffset + first * stride * 4, count * stride);
    const isOdd = (word: number): boolean => (word & exponent) === exponent || word === NEGATIVE_ZERO_WORD;
    let at = stride - 1;
    // Four at a time, as the loop itself costs as much as the test.
    for (const end = words.length - 3 * stride; at < end; at += 4 * stride) {
      if (isOdd(words[at]) || isOdd(words[at + stride])) return false;
      if (isOdd(words[at + 2 * stride]) || isOdd(words[at + 3 * stride])) return false;
    }
    for (; at < words.length; at += stride) if (isOdd(words[at])) return false;
    return true;
  }

  private refuse(slot: number): void {
    const value = this.data[slot];
    const asWritten = Number(value.toPrecision(7));
    try {
      conform(this.number, this.isFloat32 && Math.fround(asWritten) === value ? asWritten : value);
    } catch (violation) {
      throw new SlotViolation(slot, this.leaf, violation);
    }
  }
}
