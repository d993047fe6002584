import { GamespaceError, messageOf } from '../model/error.ts';
import type { RandomStream } from '../rules/random.ts';
import { Session } from '../world/session.ts';
import type { Store } from '../world/store.ts';
import type { GameEvent } from './source.ts';

/** Runs one rule at a time, each as a transaction. */
export class Runner {
  readonly session: Session;
  /** The events of the current tick. */
  events: GameEvent[] = [];
  /** Set by the running rule to have its work undone. */
  rejection: string | undefined = undefined;
  private readonly store: Store;

  constructor(store: Store, strict: boolean) {
    this.store = store;
    this.session = new Session(store, strict);
  }

  /**
   * Keeps all that `body` did and returns nothing, or undoes it and returns the reason it gave or
   * the error it threw. It throws only for a write that broke a schema.
   */
  attempt(
    name: string,
    random: RandomStream | undefined,
    body: () => unknown,
  ): string | GamespaceError | undefined {
    const { session, store } = this;
    const [savepoint, eventCount, drawn] = [store.journal.length, this.events.length, random?.drawn ?? 0];
    let outcome: string | GamespaceError | undefined;
    this.rejection = session.fault = undefined;
    session.isOpen = true;
    try {
      refusePromise(body());
      outcome = this.rejection;
      session.audit?.inspect();
      if (outcome === undefined && session.fault === undefined) session.flush();
    } catch (thrown) {
      outcome = blame(name, thrown);
    }
    session.close();

    if (random && random.drawn !== drawn) store.journal.keep({ undo: () => (random.drawn = drawn) });
    if (session.fault !== undefined) throw blame(name, session.fault);
    if (outcome !== undefined) {
      store.undoTo(savepoint);
      this.events.length = eventCount;
    }
    return outcome;
  }

  /** Runs a rule that must not fail. */
  insist(name: string, random: RandomStream | undefined, body: () => unknown): void {
    const outcome = this.attempt(name, random, body);
    if (outcome instanceof GamespaceError) throw outcome;
  }
}

function refusePromise(result: unknown): void {
  if (!(result instanceof Promise)) return;
  // The error below is the report. What the rule goes on to do can only fail, too late to help.
  result.catch(() => {});
  throw new GamespaceError(
    'invalid-definition',
    'A rule cannot be async. Wait with `after`, and send results in as commands',
  );
}

/** The error that a rule's failure is reported as. */
function blame(rule: string, thrown: unknown): GamespaceError {
  if (thrown instanceof GamespaceError) {
    return new GamespaceError(thrown.code, `${thrown.message} (rule "${rule}")`, { cause: thrown });
  }
  const message = messageOf(thrown);
  const isFrozen = thrown instanceof TypeError && /read.?only|not extensible/i.test(message);
  const hint = isFrozen
    ? '. Change values through world.edit, and keep nothing from it after the rule returns'
    : '';
  return new GamespaceError('rule-threw', `The rule "${rule}" threw: ${message}${hint}`, { cause: thrown });
}
