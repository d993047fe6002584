import { firstDifference, type Fields } from '../model/data.ts';
import type { ColumnData } from '../model/layout.ts';
import { Violation } from '../model/violation.ts';
import { SlotViolation, type Column } from './field.ts';
import { range } from './span.ts';
import type { Table } from './table.ts';

interface Loan {
  readonly table: Table;
  readonly slot: number;
  readonly row: Fields;
  /** The row and the objects nested in it, as they were lent. */
  readonly objects: readonly object[];
}

interface Copy {
  readonly table: Table;
  readonly values: ColumnData;
  /** The slots that the rule has said it writes. */
  readonly declared: Int32Array[];
}

/** Strict mode: finds the writes that a rule makes without saying so, which the world would miss. */
export class Audit {
  private loans: Loan[] = [];
  private readonly copies = new Map<Column, Copy>();
  private readonly refuse: (violation: unknown, table: Table, slot: number) => never;

  constructor(refuse: (violation: unknown, table: Table, slot: number) => never) {
    this.refuse = refuse;
  }

  lent(table: Table, slot: number, row: Fields): void {
    this.loans.push({ table, slot, row, objects: openObjects(row) });
  }

  exposed(table: Table): void {
    for (const column of table.columns) {
      this.copies.set(column, { table, values: column.gather(range(0, column.data.length)), declared: [] });
    }
  }

  declared(columns: readonly Column[], slots: Int32Array): void {
    for (const column of columns) this.copies.get(column)!.declared.push(slots);
  }

  /** To be called when the rule returns, before its edits are flushed. */
  inspect(): void {
    for (const { table, slot, row } of this.loans) {
      if (table.rows[slot] !== row || table.isEdited(slot)) continue;
      const path = firstDifference(table.read(slot), row);
      if (path === undefined) continue;
      const violation = new Violation('was changed through world.get. Use world.edit');
      violation.path.push(...path);
      this.refuse(violation, table, slot);
    }
    for (const [column, { table, values, declared }] of this.copies) {
      for (const slots of declared) for (const slot of slots) values[slot] = column.data[slot];
      for (let slot = 0; slot < values.length; slot++) {
        if (Object.is(values[slot], column.data[slot])) continue;
        column.scatter(range(0, values.length), values);
        const violation = new Violation('was written outside the fields and slots of a columns.write');
        this.refuse(new SlotViolation(slot, column.leaf, violation), table, slot);
      }
    }
  }

  /** Freezes every row that the rule was given, so that a late write to one throws. */
  expire(): void {
    for (const { table, slot, objects } of this.loans) {
      table.dropRow(slot);
      for (const object of objects) Object.freeze(object);
    }
    this.loans = [];
    this.copies.clear();
  }
}

function openObjects(value: unknown): object[] {
  return Object.isFrozen(value)
    ? []
    : [value as object, ...Object.values(value as object).flatMap(openObjects)];
}
