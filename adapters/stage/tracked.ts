import { changesOf, slotOf, type Changes, type Immutable, type StoredType } from 'gamespace';

/** The latest values of a component or a state, by slot. */
export class Tracked<Value> {
  readonly values: Map<number, Immutable<Value>> = new Map();
  /** The slots whose value is new, different or gone since this was last emptied. */
  readonly changed: Set<number> = new Set();
  private readonly type: StoredType<Value>;

  constructor(type: StoredType<Value>) {
    this.type = type;
  }

  apply(changes: Changes): void {
    if (changes.reset) for (const slot of [...this.values.keys()]) this.set(slot, undefined);
    const changed = changesOf(changes, this.type);
    if (changed === undefined) return;
    for (const entity of changed.removed) this.set(slotOf(entity), undefined);
    for (let index = 0; index < changed.entities.length; index++)
      this.set(slotOf(changed.entities[index]), changed.valueAt(index));
  }

  /** Empties `changed`, and visits each slot that was in it with its value, if it has one. */
  drain(visit: (slot: number, value: Immutable<Value> | undefined) => void): void {
    if (this.changed.size === 0) return;
    const slots = [...this.changed];
    this.changed.clear();
    for (const slot of slots) visit(slot, this.values.get(slot));
  }

  private set(slot: number, value: Immutable<Value> | undefined): void {
    if (value === undefined) this.values.delete(slot);
    else this.values.set(slot, value);
    this.changed.add(slot);
  }
}
