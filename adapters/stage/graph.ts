import {
  admits,
  Audience,
  changesOf,
  Parent,
  slotOf,
  type Changes,
  type Component,
  type Entity,
  type Viewer,
} from 'gamespace';
import { Hidden, Teleports, Transform } from 'gamespace/scene';
import { determinant, identities, multiply } from './matrix.ts';
import { Poses } from './poses.ts';
import { enlarged, SlotList } from './slot-list.ts';

const HIDDEN = 1;
const NOT_IN_AUDIENCE = 2;
/** It is in the list of slots that the next update must place. */
const STALE = 8;
const SHOWN = 16;
const MIRRORED = 32;
const ANCHORED = 64;
/** It, or something above it, had a `Transform` when it was last placed. */
const POSED = 128;

/**
 * Where each entity is drawn and whether it is shown, by slot. An update visits only what changed or
 * is on its way between two ticks, and what hangs from that.
 */
export class Graph {
  handles: Float64Array = new Float64Array(0);
  /** World matrices, as of the last update. */
  matrices: Float32Array = new Float32Array(0);
  /** The slots whose matrix or visibility the last update set, parents before children. */
  readonly placed: SlotList = new SlotList();
  /** The slots that the last update showed or hid. */
  readonly toggled: SlotList = new SlotList();

  readonly poses: Poses = new Poses();
  /** How far between the last two ticks the matrices are, or NaN if they are behind. */
  share = NaN;

  private readonly viewer: Viewer | undefined;
  private flags: Uint8Array = new Uint8Array(0);
  private parents: Int32Array = new Int32Array(0);
  private readonly children: (Set<number> | undefined)[] = [];
  private placedInUpdate: Int32Array = new Int32Array(0);
  /** What stands in for the local matrix of each slot that rides on a model's node. */
  private readonly anchors = new Map<number, Float32Array>();
  private readonly stale = new SlotList();
  private updates = 1;

  constructor(viewer: Viewer | undefined) {
    this.viewer = viewer;
    this.grow(16);
  }

  isShown(slot: number): boolean {
    return (this.flags[slot] & SHOWN) !== 0;
  }

  isMirrored(slot: number): boolean {
    return (this.flags[slot] & MIRRORED) !== 0;
  }

  wasPosed(slot: number): boolean {
    return (this.flags[slot] & POSED) !== 0;
  }

  wasPlaced(slot: number): boolean {
    return this.placedInUpdate[slot] === this.updates;
  }

  /** The slot of the parent, or 0. */
  parentOf(slot: number): number {
    return this.parents[slot];
  }

  childrenOf(slot: number): number[] {
    return [...(this.children[slot] ?? [])];
  }

  /** A slot and its descendants, each before its children. */
  family(root: number): number[] {
    const family = [root];
    for (const slot of family) for (const child of this.children[slot] ?? []) family.push(child);
    return family;
  }

  /** Whether an update to `share` would change a slot's own pose. */
  isChanging(slot: number, share: number): boolean {
    return (this.flags[slot] & STALE) !== 0 || (this.poses.isMoving(slot) && share !== this.share);
  }

  /** Has a slot placed by a matrix that someone else keeps, and not by its `Transform`. */
  anchor(slot: number, matrix: Float32Array | undefined): void {
    if (matrix) this.anchors.set(slot, matrix);
    else this.anchors.delete(slot);
    this.setFlag(slot, ANCHORED, matrix !== undefined);
  }

  /** Has the next update place a slot, though it has not moved. */
  touch(slot: number): void {
    if (this.flags[slot] & STALE) return;
    this.flags[slot] |= STALE;
    this.stale.push(slot);
  }

  apply(changes: Changes): void {
    this.share = NaN;
    if (changes.reset) for (const entity of this.handles) if (entity !== 0) this.forget(slotOf(entity));
    for (const entity of changes.despawned) this.forget(slotOf(entity));
    for (const entity of changes.spawned) this.admit(entity);
    const transforms = changesOf(changes, Transform);
    this.poses.apply(transforms, (slot) => this.touch(slot));
    if (changes.tables.length === 0) return;
    for (const entity of transforms?.removed ?? []) if (this.holds(entity)) this.clearPose(slotOf(entity));

    this.each(changes, Teleports, (slot) => this.jump(slot));
    this.each(changes, Hidden, (slot, tag) => this.setFlag(slot, HIDDEN, tag !== undefined));
    this.each(changes, Audience, (slot, audience) =>
      this.setFlag(slot, NOT_IN_AUDIENCE, this.viewer !== undefined && !admits(audience, this.viewer)),
    );
    // Poses under different parents cannot be blended.
    this.each(changes, Parent, (slot, parent) => {
      this.adopt(slot, parent ? slotOf(parent.entity) : 0);
      this.jump(slot);
    });
  }

  /** Places all that has changed at `share` of the way from the tick before last to the last. */
  update(share: number): void {
    this.updates++;
    this.placed.count = this.toggled.count = 0;
    const isMoving = share !== this.share;
    this.share = share;
    if (isMoving) this.placeAll(this.poses.moving);
    this.placeAll(this.stale);
    this.stale.count = 0;
  }

  private placeAll({ slots, count }: SlotList): void {
    const { matrices, flags, parents, children, poses, placedInUpdate, updates, share, placed } = this;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (placedInUpdate[slot] === updates) continue;
      if (parents[slot] !== 0 || children[slot] !== undefined) {
        this.placeFamily(this.highestWaiting(slot));
      } else if (flags[slot] & (STALE | ANCHORED)) {
        this.place(slot);
      } else {
        // Most of a busy frame is lone entities that have only moved, which need nothing but a matrix.
        flags[slot] = poses.compose(matrices, slot * 16, slot, share)
          ? flags[slot] | MIRRORED
          : flags[slot] & ~MIRRORED;
        placedInUpdate[slot] = updates;
        placed.push(slot);
      }
    }
  }

  /** The highest of a slot's ancestors that this update has yet to place, or else the slot. */
  private highestWaiting(slot: number): number {
    let highest = slot;
    for (let above = this.parents[slot]; above !== 0; above = this.parents[above]) {
      if (this.flags[above] & STALE || this.poses.isMoving(above)) highest = above;
    }
    return highest;
  }

  /** The list of placed slots doubles as the queue, so a chain of any depth needs no recursion. */
  private placeFamily(root: number): void {
    const { placed } = this;
    let next = placed.count;
    this.place(root);
    for (; next < placed.count; next++) {
      const children = this.children[placed.slots[next]];
      if (children) for (const child of children) this.place(child);
    }
  }

  private place(slot: number): void {
    const { matrices, flags, poses } = this;
    const parent = this.parents[slot];
    const before = flags[slot];
    const above = parent === 0 ? SHOWN : flags[parent];
    if (before & ANCHORED) matrices.set(this.anchors.get(slot)!, slot * 16);
    const mirrors =
      before & ANCHORED
        ? determinant(matrices, slot * 16) < 0
        : poses.compose(matrices, slot * 16, slot, this.share);
    if (parent !== 0) multiply(matrices, slot * 16, matrices, parent * 16, matrices, slot * 16);

    const shown = before & (HIDDEN | NOT_IN_AUDIENCE) ? 0 : above & SHOWN;
    const posed = before & ANCHORED || poses.has(slot) ? POSED : above & POSED;
    const mirrored = (above & MIRRORED) ^ (mirrors ? MIRRORED : 0);
    flags[slot] = (before & ~(STALE | SHOWN | POSED | MIRRORED)) | shown | posed | mirrored;
    if (shown !== (before & SHOWN)) this.toggled.push(slot);
    this.placedInUpdate[slot] = this.updates;
    this.placed.push(slot);
  }

  /** Visits each living entity whose component changed, with its value, or none if it was removed. */
  private each<Value>(
    changes: Changes,
    type: Component<Value>,
    visit: (slot: number, value?: Value) => void,
  ): void {
    const changed = changesOf(changes, type);
    if (changed === undefined) return;
    for (const entity of changed.removed) if (this.holds(entity)) visit(slotOf(entity));
    for (let index = 0; index < changed.entities.length; index++)
      visit(slotOf(changed.entities[index]), changed.valueAt(index) as Value);
  }

  private holds(entity: Entity): boolean {
    return this.handles[slotOf(entity)] === entity;
  }

  private setFlag(slot: number, flag: number, isSet: boolean): void {
    this.flags[slot] = isSet ? this.flags[slot] | flag : this.flags[slot] & ~flag;
    this.touch(slot);
  }

  /** Ends a slot's interpolation. */
  jump(slot: number): void {
    this.poses.jump(slot);
    this.touch(slot);
  }

  private clearPose(slot: number): void {
    this.poses.clear(slot);
    this.touch(slot);
  }

  private adopt(slot: number, parent: number): void {
    const old = this.parents[slot];
    if (this.children[old]?.delete(slot) && this.children[old].size === 0) this.children[old] = undefined;
    this.parents[slot] = parent;
    if (parent !== 0) (this.children[parent] ??= new Set()).add(slot);
  }

  private admit(entity: number): void {
    const slot = slotOf(entity);
    if (slot >= this.handles.length) this.grow(Math.max(slot + 1, this.handles.length * 2));
    this.handles[slot] = entity;
    this.flags[slot] &= STALE;
    this.clearPose(slot);
  }

  /** A child that outlives its parent has a new one by the end of the same changes. */
  private forget(slot: number): void {
    for (const child of this.childrenOf(slot)) this.adopt(child, 0);
    this.adopt(slot, 0);
    this.handles[slot] = 0;
    this.flags[slot] = (this.flags[slot] & STALE) | HIDDEN;
  }

  private grow(capacity: number): void {
    this.poses.grow(capacity);
    this.handles = enlarged(this.handles, new Float64Array(capacity));
    this.matrices = enlarged(this.matrices, identities(capacity));
    this.flags = enlarged(this.flags, new Uint8Array(capacity));
    this.parents = enlarged(this.parents, new Int32Array(capacity));
    this.placedInUpdate = enlarged(this.placedInUpdate, new Int32Array(capacity));
    while (this.children.length < capacity) this.children.push(undefined);
  }
}
