import { unknownField } from '../model/conform.ts';
import { hasFields, thaw, type Fields } from '../model/data.ts';
import { plainConstructor, type GroupLayout } from '../model/layout.ts';
import { Violation } from '../model/violation.ts';
import type { Column, Field } from './field.ts';
import type { NumberColumn } from './number-column.ts';

/** The fields of an object, and the plain objects that stand for them in rows. */
export class Group implements Field {
  /** The object last lent for each slot. A rule that assigns another in its place is noticed by this. */
  readonly objects: (Fields | undefined)[] = [];
  protected readonly layout: GroupLayout;
  protected readonly fields: readonly Field[];

  constructor(layout: GroupLayout, fields: readonly Field[]) {
    this.layout = layout;
    this.fields = fields;
  }

  grow(capacity: number): void {
    for (const field of this.fields) field.grow(capacity);
  }

  lend(slot: number): Fields {
    while (this.objects.length <= slot) this.objects.push(undefined);
    return (this.objects[slot] = this.build(slot));
  }

  write(slot: number, given: unknown): void {
    const value = this.objectFrom(given === undefined ? this.layout.descriptor.default : given);
    const { keys } = this.layout;
    let at = 0;
    try {
      // Keys nearly always come in the schema's order, and `for…in` reads those without a lookup.
      for (const key in value) {
        if (key !== keys[at]) {
          this.refuseUnknownKeys(value);
          break;
        }
        this.fields[at].write(slot, value[key]);
        at++;
      }
      for (; at < keys.length; at++) this.fields[at].write(slot, value[keys[at]]);
    } catch (thrown) {
      this.refuseUnknownKeys(value);
      throw Violation.under(keys[at], thrown);
    }
  }

  writeBack(slot: number, row: unknown): Fields {
    if (row === this.objects[slot] && this.writeOwn(slot, row as Fields)) return row as Fields;
    const value = this.objectFrom(row);
    this.refuseUnknownKeys(value);
    this.layout.keys.forEach((key, at) => this.writeField(slot, at, value[key]));
    return this.lend(slot);
  }

  /** Swaps the frozen lists and objects in a slot's row for copies that a rule can change. */
  thaw(slot: number): void {
    const row = this.objects[slot]!;
    this.layout.keys.forEach((key, at) => {
      const field = this.fields[at];
      if (field instanceof Group) field.thaw(slot);
      else if (typeof row[key] === 'object') row[key] = thaw(row[key]);
    });
  }

  /** For strict mode: to save time, the write-back of a vector does not look for keys that were added. */
  refuseAddedKeys(row: unknown): void {
    if (!hasFields(row)) return;
    this.refuseUnknownKeys(row);
    this.layout.keys.forEach((key, at) => {
      const field = this.fields[at];
      try {
        if (field instanceof Group) field.refuseAddedKeys(row[key]);
      } catch (thrown) {
        throw Violation.under(key, thrown);
      }
    });
  }

  protected build(slot: number): Fields {
    const { keys, Row } = this.layout;
    const row = new Row();
    for (let at = 0; at < keys.length; at++) row[keys[at]] = this.fields[at].lend(slot);
    return row;
  }

  /** Writes back an object that this group lent. Gives up if the rule added or deleted a key. */
  protected writeOwn(slot: number, row: Fields): boolean {
    const { keys } = this.layout;
    let at = 0;
    // `for…in` over objects of one hidden class is the quickest generic way to read their fields.
    for (const key in row) {
      if (key !== keys[at]) return false;
      const value = row[key];
      const stored = this.writeField(slot, at++, value);
      if (!Object.is(stored, value)) row[key] = stored;
    }
    return at === keys.length;
  }

  private writeField(slot: number, at: number, value: unknown): unknown {
    try {
      return this.fields[at].writeBack(slot, value);
    } catch (thrown) {
      throw Violation.under(this.layout.keys[at], thrown);
    }
  }

  private objectFrom(value: unknown): Fields {
    if (!hasFields(value)) throw Violation.expected('an object', value);
    return value;
  }

  private refuseUnknownKeys(value: Fields): void {
    const { keys } = this.layout;
    for (const key in value) if (!keys.includes(key)) throw unknownField(key, keys);
  }
}

const Vec3Row = plainConstructor(function (this: Fields, x: number, y: number, z: number) {
  this.x = x;
  this.y = y;
  this.z = z;
});

const QuatRow = plainConstructor(function (this: Fields, x: number, y: number, z: number, w: number) {
  this.x = x;
  this.y = y;
  this.z = z;
  this.w = w;
});

/** `{ x, y, z }` or `{ x, y, z, w }`. Most edits are of these, and named fields halve their cost. */
class VectorGroup extends Group {
  private readonly x: NumberColumn;
  private readonly y: NumberColumn;
  private readonly z: NumberColumn;
  private readonly w: NumberColumn | undefined;

  constructor(layout: GroupLayout, fields: readonly Field[]) {
    super(layout, fields);
    [this.x, this.y, this.z, this.w] = fields as NumberColumn[];
  }

  protected override build(slot: number): Fields {
    const { x, y, z, w } = this;
    return w
      ? new QuatRow(x.data[slot], y.data[slot], z.data[slot], w.data[slot])
      : new Vec3Row(x.data[slot], y.data[slot], z.data[slot]);
  }

  protected override writeOwn(slot: number, row: Fields): boolean {
    const { x, y, z } = row;
    if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return false;
    row.x = this.x.put(slot, x);
    row.y = this.y.put(slot, y);
    row.z = this.z.put(slot, z);
    if (this.w === undefined) return true;
    if (typeof row.w !== 'number') return false;
    row.w = this.w.put(slot, row.w);
    return true;
  }
}

export function createGroup(layout: GroupLayout, columns: readonly Column[]): Group {
  const fields = layout.fields.map((field) =>
    'keys' in field ? createGroup(field, columns) : columns[field.index],
  );
  const isVector =
    ['x,y,z', 'x,y,z,w'].includes(layout.keys.join()) &&
    layout.fields.every(({ descriptor }) => descriptor.kind === 'number');
  return isVector ? new VectorGroup(layout, fields) : new Group(layout, fields);
}
