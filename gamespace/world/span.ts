/** Some slots: a list, or else a range, which can be copied as one block of memory. */
export interface Span {
  readonly count: number;
  /** The start of the range. */
  readonly first: number;
  readonly slots: Int32Array | undefined;
}

export function range(first: number, count: number): Span {
  return { count, first, slots: undefined };
}

export function list(slots: Int32Array): Span {
  return { count: slots.length, first: 0, slots };
}

/** Exactly these ascending slots. */
export function exactly(slots: Int32Array): Span {
  const isRange = slots.length > 0 && slots[slots.length - 1] - slots[0] === slots.length - 1;
  return isRange ? range(slots[0], slots.length) : list(slots);
}

/** Exactly these slots, in the order given. */
export function inAnyOrder(slots: Int32Array): Span {
  for (let index = 1; index < slots.length; index++)
    if (slots[index] !== slots[0] + index) return list(slots);
  return exactly(slots);
}

/** Whether `count` slots are close enough together that working on all between them is cheaper. */
export function isDense(count: number, lowest: number, highest: number): boolean {
  return highest - lowest < count * 2;
}

/** These ascending slots, and the gaps between them if they are few. */
export function covering(slots: Int32Array): Span {
  if (slots.length === 0) return range(0, 0);
  const [lowest, highest] = [slots[0], slots[slots.length - 1]];
  return isDense(slots.length, lowest, highest) ? range(lowest, highest - lowest + 1) : list(slots);
}

export function slotAt({ first, slots }: Span, index: number): number {
  return slots ? slots[index] : first + index;
}
