/** Things that several users share by key: each is made for its first user and freed after its last. */
export class Shared<Key, Value> {
  private readonly entries = new Map<Key, { value: Value; users: number }>();
  /** The keys that have no users, oldest first. */
  private readonly idle = new Set<Key>();
  private readonly create: (key: Key) => Value;
  private readonly free: (value: Value) => void;
  private readonly lingers: (key: Key) => boolean;

  /** `lingers` picks things that are small but slow to make, such as shaders. A few are kept when idle. */
  constructor(
    create: (key: Key) => Value,
    free: (value: Value) => void,
    lingers: (key: Key) => boolean = () => false,
  ) {
    this.create = create;
    this.free = free;
    this.lingers = lingers;
  }

  take(key: Key): Value {
    const entry = this.entries.get(key) ?? { value: this.create(key), users: 0 };
    this.entries.set(key, entry);
    this.idle.delete(key);
    entry.users++;
    return entry.value;
  }

  release(key: Key): void {
    if (--this.entries.get(key)!.users > 0) return;
    if (!this.lingers(key)) return this.drop(key);
    this.idle.add(key);
    const [oldest] = this.idle;
    if (this.idle.size > MOST_IDLE) this.drop(oldest);
  }

  *values(): Generator<Value> {
    for (const { value } of this.entries.values()) yield value;
  }

  dispose(): void {
    for (const key of [...this.entries.keys()]) this.drop(key);
  }

  private drop(key: Key): void {
    const { value } = this.entries.get(key)!;
    this.entries.delete(key);
    this.idle.delete(key);
    this.free(value);
  }
}

const MOST_IDLE = 8;
