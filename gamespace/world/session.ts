import type { Fields } from '../model/data.ts';
import { GamespaceError, type ErrorCode } from '../model/error.ts';
import { Audit } from './audit.ts';
import type { Column } from './field.ts';
import { Backup } from './journal.ts';
import { covering } from './span.ts';
import type { Store } from './store.ts';
import { AS_COLUMNS, AS_ROWS, UNUSED, type Table } from './table.ts';

/** What the running rule has borrowed from the store, and the flush that takes it back. */
export class Session {
  isOpen = false;
  /** The first write that broke a schema. It halts the space even if the rule catches it. */
  fault: unknown = undefined;
  readonly audit: Audit | undefined;
  private readonly store: Store;
  private readonly usedTables: Table[] = [];
  private readonly columnWrites: Backup[] = [];

  constructor(store: Store, strict: boolean) {
    this.store = store;
    this.audit = strict
      ? new Audit((violation, table, slot) => this.refuse(violation, table, slot, 'read-only'))
      : undefined;
  }

  requireOpen(): void {
    if (this.isOpen) return;
    throw new GamespaceError(
      'read-only',
      "A rule's world was used after the rule returned. Change the world by sending a command",
    );
  }

  /** Notes how the rule uses a table. Rows and columns are two copies, so it may use only one. */
  use(table: Table, access: number): void {
    if (table.access === access) return;
    this.requireOpen();
    if (table.access !== UNUSED) throw mixedAccess(table);
    table.access = access;
    this.usedTables.push(table);
    if (access === AS_COLUMNS) this.audit?.exposed(table);
  }

  /** Adding a value may move the columns, so it is refused while the rule holds them. */
  requireMovable(table: Table): void {
    if (table.access === AS_COLUMNS) throw mixedAccess(table);
  }

  lendRow(table: Table, slot: number): Fields {
    const row = table.root.lend(slot);
    this.audit?.lent(table, slot, row);
    return row;
  }

  declareWrite(table: Table, columns: readonly Column[], slots: Int32Array): void {
    this.columnWrites.push(this.store.journal.keep(new Backup(table, columns, covering(slots))));
    this.audit?.declared(columns, slots);
  }

  refuse(thrown: unknown, table: Table, slot: number, code: ErrorCode = 'invalid-write'): never {
    const error = this.store.explain(thrown, code, table, slot);
    if (error !== thrown) this.fault ??= error;
    throw error;
  }

  /** Writes the rule's edits to the columns and checks them. */
  flush(): void {
    for (const table of this.usedTables) if (table.access === AS_ROWS) this.flushRows(table);
    for (const { table, columns, span, offset } of this.columnWrites) {
      table.dropRows(span);
      try {
        for (const column of columns) column.check(span, table.present, offset);
      } catch (thrown) {
        this.refuse(thrown, table, 0);
      }
    }
  }

  /** Ends the rule. Edits that were not flushed are lost. */
  close(): void {
    for (let table = this.usedTables.pop(); table; table = this.usedTables.pop()) {
      const edits = table.takeEdits();
      if (edits) table.dropRows(edits.span);
      table.access = UNUSED;
    }
    while (this.columnWrites.length > 0) this.columnWrites.pop();
    this.audit?.expire();
    this.isOpen = false;
  }

  private flushRows(table: Table): void {
    const edits = table.takeEdits();
    if (edits === undefined) return;
    const { root, rows } = table;
    const { span, count } = edits;
    this.store.journal.keep(new Backup(table, table.columns, span));
    let slot = 0;
    try {
      if (this.audit) {
        for (let index = 0; index < count; index++)
          root.refuseAddedKeys(rows[(slot = table.editedSlotAt(index))]);
      }
      for (let index = 0; index < count; index++) {
        slot = table.editedSlotAt(index);
        root.writeBack(slot, rows[slot]);
      }
      for (const column of table.numberColumns) column.check(span, table.present);
    } catch (thrown) {
      this.refuse(thrown, table, slot);
    }
  }
}

function mixedAccess({ type }: Table): GamespaceError {
  return new GamespaceError(
    'mixed-access',
    `A rule that uses the columns of ${type.name} cannot also get, edit or add a ${type.name}. Split it into two rules`,
  );
}
