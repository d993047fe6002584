import { GamespaceError, show, type ErrorCode } from './error.ts';

/** A value that breaks its schema. It collects its path as it unwinds, and never reaches users. */
export class Violation extends Error {
  readonly path: (string | number)[] = [];

  static expected(expectation: string, received: unknown): Violation {
    return new Violation(`must be ${expectation}, got ${show(received)}`);
  }

  /** Notes that `thrown`, if it is a violation, happened under `key`. */
  static under(key: string | number, thrown: unknown): unknown {
    if (thrown instanceof Violation) thrown.path.unshift(key);
    return thrown;
  }

  /** Turns `thrown`, if it is a violation, into the error that users see. */
  static explain(thrown: unknown, code: ErrorCode, typeName: string, place = ''): unknown {
    if (!(thrown instanceof Violation)) return thrown;
    return new GamespaceError(code, `${fieldName(typeName, thrown.path)}${place} ${thrown.message}`);
  }
}

/** For example `Panel.items[2].label`. */
export function fieldName(typeName: string, path: readonly PropertyKey[]): string {
  return typeName + path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
}
