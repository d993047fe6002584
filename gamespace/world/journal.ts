import { withRoom } from './bitset.ts';
import type { Column } from './field.ts';
import type { Span } from './span.ts';
import type { Table } from './table.ts';

export const SPAWNED = 0;
export const DESPAWNED = 1;
export const ADDED = 2;
export const REMOVED = 3;
/** The entry stands for the next of the journal's `undoables`. */
const UNDOABLE = 4;

export interface Undoable {
  undo(): void;
}

/** The values that some columns had before a write. */
export class Backup implements Undoable {
  readonly table: Table;
  readonly columns: readonly Column[];
  /** Ascending. */
  readonly span: Span;
  /** Where the values are on the columns' tapes. */
  readonly offset: number;

  constructor(table: Table, columns: readonly Column[], span: Span) {
    this.table = table;
    this.columns = columns;
    this.span = span;
    this.offset = table.savedCount;
    table.savedCount += span.count;
    for (const column of columns) column.save(span, this.offset);
  }

  undo(): void {
    for (const column of this.columns) column.restore(this.span, this.offset);
    this.table.dropRows(this.span);
    this.table.savedCount = this.offset;
  }
}

/**
 * All that the current tick has done, in order. Read backwards it undoes a handler or the whole
 * tick; read forwards it gives the tick's `Changes`. Its length is a savepoint.
 */
export class Journal {
  length = 0;
  /** By entry: the action in the low three bits, and the table's id above them. */
  codes: Int32Array = new Int32Array(64);
  entities: Float64Array = new Float64Array(64);
  readonly undoables: Undoable[] = [];

  note(action: number, entity: number, tableId = 0): void {
    if (this.length === this.codes.length) {
      this.codes = withRoom(this.codes, this.length + 1);
      this.entities = withRoom(this.entities, this.length + 1);
    }
    this.codes[this.length] = action | (tableId << 3);
    this.entities[this.length++] = entity;
  }

  keep<Kept extends Undoable>(undoable: Kept): Kept {
    this.note(UNDOABLE, 0);
    this.undoables.push(undoable);
    return undoable;
  }

  actionAt(entry: number): number {
    return this.codes[entry] & 7;
  }

  tableIdAt(entry: number): number {
    return this.codes[entry] >>> 3;
  }

  clear(): void {
    this.length = 0;
    while (this.undoables.length > 0) this.undoables.pop();
  }
}
