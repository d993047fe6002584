import { slotOf, type ChangesOf, type ValueOf } from 'gamespace';
import type { Transform } from 'gamespace/scene';
import { blendBetween, composeBetween, IDENTITY_POSE, POSE_SIZE } from './matrix.ts';
import { enlarged, SlotList } from './slot-list.ts';

/** A slot's entry in `writtenInTick` while it has no `Transform`, and after a jump. */
const NEVER = 0;
const LONG_AGO = -1;

/** Each entity's `Transform` at the last tick, and for those that it moved, at the tick before. */
export class Poses {
  /** The slots that the last tick moved. */
  moving: SlotList = new SlotList();
  private wasMoving = new SlotList();
  /** Two poses for each slot. A new one goes over the older, so nothing is copied. */
  private numbers: Float32Array = new Float32Array(0);
  /** Where in its slot's numbers the latest pose is: 0 or `POSE_SIZE`. */
  private sides: Uint8Array = new Uint8Array(0);
  private writtenInTick: Int32Array = new Int32Array(0);
  private ticks = 0;

  has(slot: number): boolean {
    return this.writtenInTick[slot] !== NEVER;
  }

  isMoving(slot: number): boolean {
    return this.writtenInTick[slot] === this.ticks;
  }

  /** Takes a tick's transforms. `touch` is told of each slot that must be placed though it is not moving. */
  apply(changed: ChangesOf<ValueOf<typeof Transform>> | undefined, touch: (slot: number) => void): void {
    this.ticks++;
    [this.moving, this.wasMoving] = [this.wasMoving, this.moving];
    this.moving.count = 0;
    if (changed) this.write(changed, touch);
    // What has stopped still has to be put at the end of its last step.
    const { slots, count } = this.wasMoving;
    for (let index = 0; index < count; index++) if (!this.isMoving(slots[index])) touch(slots[index]);
  }

  /** Ends a slot's interpolation. */
  jump(slot: number): void {
    if (this.has(slot)) this.writtenInTick[slot] = LONG_AGO;
  }

  clear(slot: number): void {
    this.numbers.set(IDENTITY_POSE, this.latestAt(slot));
    this.writtenInTick[slot] = NEVER;
  }

  /** Writes a slot's matrix at `share` of the way from the tick before last to the last. Returns whether it mirrors. */
  compose(out: Float32Array, outAt: number, slot: number, share: number): boolean {
    const at = this.latestAt(slot);
    return composeBetween(
      out,
      outAt,
      this.numbers,
      this.isMoving(slot) ? this.previousAt(slot) : at,
      at,
      this.isMoving(slot) ? share : 1,
    );
  }

  /** The same, as a pose. */
  blend(out: Float64Array, slot: number, share: number): void {
    const { numbers } = this;
    const at = this.latestAt(slot);
    if (share < 1 && this.isMoving(slot)) blendBetween(out, numbers, this.previousAt(slot), at, share);
    else for (let part = 0; part < POSE_SIZE; part++) out[part] = numbers[at + part];
  }

  grow(capacity: number): void {
    this.numbers = enlarged(this.numbers, new Float32Array(capacity * 2 * POSE_SIZE));
    this.sides = enlarged(this.sides, new Uint8Array(capacity));
    this.writtenInTick = enlarged(this.writtenInTick, new Int32Array(capacity));
  }

  private latestAt(slot: number): number {
    return slot * 2 * POSE_SIZE + this.sides[slot];
  }

  private previousAt(slot: number): number {
    return slot * 2 * POSE_SIZE + POSE_SIZE - this.sides[slot];
  }

  private write(
    { entities, columns }: ChangesOf<ValueOf<typeof Transform>>,
    touch: (slot: number) => void,
  ): void {
    const { numbers, sides, writtenInTick, ticks } = this;
    const { x, y, z } = columns.position;
    const { x: turnX, y: turnY, z: turnZ, w: turnW } = columns.rotation;
    const { x: scaleX, y: scaleY, z: scaleZ } = columns.scale;
    const moving = this.moving.reserve(entities.length);
    let movingCount = 0;
    for (let index = 0; index < entities.length; index++) {
      const slot = slotOf(entities[index]);
      const at = slot * 2 * POSE_SIZE + (sides[slot] = POSE_SIZE - sides[slot]);
      numbers[at] = x[index];
      numbers[at + 1] = y[index];
      numbers[at + 2] = z[index];
      numbers[at + 3] = turnX[index];
      numbers[at + 4] = turnY[index];
      numbers[at + 5] = turnZ[index];
      numbers[at + 6] = turnW[index];
      numbers[at + 7] = scaleX[index];
      numbers[at + 8] = scaleY[index];
      numbers[at + 9] = scaleZ[index];
      const isFirst = writtenInTick[slot] === NEVER;
      writtenInTick[slot] = isFirst ? LONG_AGO : ticks;
      if (isFirst) touch(slot);
      else moving[movingCount++] = slot;
    }
    this.moving.count = movingCount;
  }
}
