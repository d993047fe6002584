/** `larger`, with the contents of `array` at its start. */
export function enlarged<Typed extends Int32Array | Uint8Array | Float32Array | Float64Array>(
  array: Typed,
  larger: Typed,
): Typed {
  larger.set(array);
  return larger;
}

/** A list of slots that is reused from frame to frame. */
export class SlotList {
  slots: Int32Array = new Int32Array(16);
  count = 0;

  push(slot: number): void {
    if (this.count === this.slots.length) this.reserve(1);
    this.slots[this.count++] = slot;
  }

  /** Makes room for a loop that fills `slots` itself. */
  reserve(more: number): Int32Array {
    if (this.count + more <= this.slots.length) return this.slots;
    return (this.slots = enlarged(this.slots, new Int32Array((this.count + more) * 2)));
  }
}
