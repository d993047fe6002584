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
import {
  blendBetween,
  composeBetween,
  determinant,
  identities,
  IDENTITY_POSE,
  multiply,
  POSE_SIZE,
} from './matrix.ts';

const HIDDEN = 1;
const NOT_IN_AUDIENCE = 2;
const HAS_TRANSFORM = 4;
/** It is in the list of slots that the next update must place. */
const STALE = 8;
const SHOWN = 16;
const MIRRORED = 32;
const ANCHORED = 64;
/** It, or something above it, had a `Transform` when it was last placed. */
const POSED = 128;

/** A list of slots that is reused from frame to frame. */
export class SlotList {
  slots: Int32Array = new Int32Array(16);
  count = 0;

  push(slot: number): void {
    if (this.count === this.slots.length) this.slots = enlarged(this.slots, new Int32Array(this.count * 2));
    this.slots[this.count++] = slot;
  }
}

function enlarged<Typed extends Int32Array | Uint8Array | Float32Array | Float64Array>(
  array: Typed,
  larger: Typed,
): Typed {
  larger.set(array);
  return larger;
}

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

  private readonly viewer: Viewer | undefined;
  private flags: Uint8Array = new Uint8Array(0);
  private parents: Int32Array = new Int32Array(0);
  private readonly children: (Set<number> | undefined)[] = [];
  /** Local poses at the tick before last and at the last. The first counts only for what is moving. */
  private previous: Float32Array = new Float32Array(0);
  private latest: Float32Array = new Float32Array(0);
  /** A slot is moving if this holds the number of the last tick. */
  private movedInTick: Int32Array = new Int32Array(0);
  private placedInUpdate: Int32Array = new Int32Array(0);
  /** What stands in for the local matrix of each slot that rides on a model's node. */
  private readonly anchors = new Map<number, Float32Array>();
  private readonly moving = new SlotList();
  private readonly stale = new SlotList();
  private ticks = 0;
  private updates = 1;
  /** How far between the last two ticks the matrices are, or NaN if they are behind. */
  private share = NaN;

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
    return (
      (this.flags[slot] & STALE) !== 0 || (this.movedInTick[slot] === this.ticks && share !== this.share)
    );
  }

  /** Writes the matrix of a slot's `Transform`, at `share` of the way from the tick before last to the last. */
  composeLocal(out: Float32Array, outAt: number, slot: number, share: number): void {
    const isMoving = this.movedInTick[slot] === this.ticks;
    composeBetween(
      out,
      outAt,
      isMoving ? this.previous : this.latest,
      this.latest,
      slot * POSE_SIZE,
      isMoving ? share : 1,
    );
  }

  /** Writes a slot's `Transform` as a pose, by default as the last update showed it. */
  blendLocal(out: Float64Array, slot: number, share: number = this.share): void {
    const { previous, latest } = this;
    const at = slot * POSE_SIZE;
    if (share === 1 || this.movedInTick[slot] !== this.ticks)
      for (let part = 0; part < POSE_SIZE; part++) out[part] = latest[at + part];
    else blendBetween(out, previous, latest, at, share);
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
    this.ticks++;
    this.share = NaN;
    if (changes.reset) for (const entity of this.handles) if (entity !== 0) this.forget(slotOf(entity));
    for (const entity of changes.despawned) this.forget(slotOf(entity));
    for (const entity of changes.spawned) this.admit(entity);
    this.applyTransforms(changes);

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
    if (isMoving) this.placeAll(this.moving);
    this.placeAll(this.stale);
    this.stale.count = 0;
  }

  private placeAll({ slots, count }: SlotList): void {
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (this.placedInUpdate[slot] === this.updates) continue;
      if (this.parents[slot] === 0 && this.children[slot] === undefined) this.place(slot);
      else this.placeFamily(this.highestWaiting(slot));
    }
  }

  /** The highest of a slot's ancestors that this update has yet to place, or else the slot. */
  private highestWaiting(slot: number): number {
    let highest = slot;
    for (let above = this.parents[slot]; above !== 0; above = this.parents[above]) {
      if (this.flags[above] & STALE || this.movedInTick[above] === this.ticks) highest = above;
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
    const { matrices, flags } = this;
    const parent = this.parents[slot];
    if (flags[slot] & ANCHORED) matrices.set(this.anchors.get(slot)!, slot * 16);
    else this.composeLocal(matrices, slot * 16, slot, this.share);
    if (parent !== 0) multiply(matrices, slot * 16, matrices, parent * 16, matrices, slot * 16);

    const before = flags[slot];
    const isShown =
      (before & (HIDDEN | NOT_IN_AUDIENCE)) === 0 && (parent === 0 || (flags[parent] & SHOWN) !== 0);
    const isPosed = (before & (HAS_TRANSFORM | ANCHORED)) !== 0 || (flags[parent] & POSED) !== 0;
    const after =
      (isShown ? SHOWN : 0) | (isPosed ? POSED : 0) | (determinant(matrices, slot * 16) < 0 ? MIRRORED : 0);
    flags[slot] = (before & ~(STALE | SHOWN | POSED | MIRRORED)) | after;
    if ((before ^ after) & SHOWN) this.toggled.push(slot);
    this.placedInUpdate[slot] = this.updates;
    this.placed.push(slot);
  }

  private applyTransforms(changes: Changes): void {
    const { previous, latest, flags, movedInTick, moving, ticks } = this;
    const transforms = changesOf(changes, Transform);
    const entities = transforms?.entities ?? [];
    if (transforms) {
      const { position, rotation, scale } = transforms.columns;
      for (let index = 0; index < entities.length; index++) {
        const slot = slotOf(entities[index]);
        const at = slot * POSE_SIZE;
        for (let part = at; part < at + POSE_SIZE; part++) previous[part] = latest[part];
        latest[at] = position.x[index];
        latest[at + 1] = position.y[index];
        latest[at + 2] = position.z[index];
        latest[at + 3] = rotation.x[index];
        latest[at + 4] = rotation.y[index];
        latest[at + 5] = rotation.z[index];
        latest[at + 6] = rotation.w[index];
        latest[at + 7] = scale.x[index];
        latest[at + 8] = scale.y[index];
        latest[at + 9] = scale.z[index];
        if (flags[slot] & HAS_TRANSFORM) movedInTick[slot] = ticks;
        else this.setFlag(slot, HAS_TRANSFORM, true);
      }
      for (const entity of transforms.removed) if (this.holds(entity)) this.clearPose(slotOf(entity));
    }
    // What has stopped still has to be put at the end of its last step.
    for (let index = 0; index < moving.count; index++)
      if (movedInTick[moving.slots[index]] !== ticks) this.touch(moving.slots[index]);
    moving.count = 0;
    for (let index = 0; index < entities.length; index++) {
      const slot = slotOf(entities[index]);
      if (movedInTick[slot] === ticks) moving.push(slot);
    }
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
    this.movedInTick[slot] = 0;
    this.touch(slot);
  }

  private clearPose(slot: number): void {
    this.latest.set(IDENTITY_POSE, slot * POSE_SIZE);
    this.setFlag(slot, HAS_TRANSFORM, false);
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
    this.handles = enlarged(this.handles, new Float64Array(capacity));
    this.matrices = enlarged(this.matrices, identities(capacity));
    this.flags = enlarged(this.flags, new Uint8Array(capacity));
    this.parents = enlarged(this.parents, new Int32Array(capacity));
    this.previous = enlarged(this.previous, new Float32Array(capacity * POSE_SIZE));
    this.latest = enlarged(this.latest, new Float32Array(capacity * POSE_SIZE));
    this.movedInTick = enlarged(this.movedInTick, new Int32Array(capacity));
    this.placedInUpdate = enlarged(this.placedInUpdate, new Int32Array(capacity));
    while (this.children.length < capacity) this.children.push(undefined);
  }
}
