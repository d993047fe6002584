import type { Span } from './span.ts';

/** A copy of `array` with room for at least `length` items, or `array` itself if it has the room. */
export function withRoom<Typed extends Int32Array | Uint8Array | Float32Array | Float64Array>(
  array: Typed,
  length: number,
): Typed {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => Typed)(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}

/** The position of the lowest bit that is set. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

function countBits(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A set of slots, one bit each. */
export class Bitset {
  words: Int32Array = new Int32Array(4);

  has(slot: number): boolean {
    const at = slot >>> 5;
    return at < this.words.length && (this.words[at] & (1 << slot)) !== 0;
  }

  hasAll({ first, count, slots }: Span): boolean {
    for (let index = 0; index < count; index++) {
      const slot = slots ? slots[index] : first + index;
      if (!this.has(slot)) return false;
      if (!slots && this.words[slot >>> 5] === -1) index += 31 - (slot & 31);
    }
    return true;
  }

  add(slot: number): void {
    const at = slot >>> 5;
    if (at >= this.words.length) this.words = withRoom(this.words, at + 1);
    this.words[at] |= 1 << slot;
  }

  delete(slot: number): void {
    this.words[slot >>> 5] &= ~(1 << slot);
  }
}

/** The slots that are in all of `required` and none of `excluded`, in ascending order. */
export function selectSlots(required: readonly Bitset[], excluded: readonly Bitset[] = []): Int32Array {
  const length = Math.min(...required.map((set) => set.words.length));
  const selected = required[0].words.slice(0, length);
  for (const { words } of required.slice(1)) {
    for (let at = 0; at < length; at++) selected[at] &= words[at];
  }
  for (const { words } of excluded) {
    for (let at = Math.min(length, words.length) - 1; at >= 0; at--) selected[at] &= ~words[at];
  }

  let count = 0;
  for (let at = 0; at < length; at++) if (selected[at] !== 0) count += countBits(selected[at]);
  const slots = new Int32Array(count);
  for (let at = 0, filled = 0; filled < count; at++) {
    for (let word = selected[at]; word !== 0; word &= word - 1) slots[filled++] = at * 32 + lowestBit(word);
  }
  return slots;
}
