import { EMPTY, Subject, type Observable } from 'rxjs';
import { GamespaceError } from '../model/error.ts';
import { requireGame, type Game } from '../rules/game.ts';
import type { Viewer } from '../world/audience.ts';
import type { Changes } from '../world/changes.ts';
import { Store } from '../world/store.ts';
import { applyChanges } from '../world/transfer.ts';
import { View } from '../world/view.ts';
import type { GameEvent, Source } from './source.ts';

export interface MirrorOptions {
  /** Carries a command to the space that is being mirrored. */
  readonly send?: Source['send'];
  /** That space's events. */
  readonly events$?: Observable<GameEvent>;
  readonly viewer?: Viewer;
}

/** A copy of a world that runs no rules, and is kept up to date with `Changes`. */
export interface Mirror extends Source {
  apply(changes: Changes): void;
}

/** Makes an empty mirror, such as for a page whose game runs in a worker. */
export function createMirror(
  game: Game,
  { send = refuseToSend, events$ = EMPTY, viewer }: MirrorOptions = {},
): Mirror {
  requireGame(game, 'createMirror');
  const applied = new Subject<Changes>();
  const owner = { store: new Store(game.unfolded.stored), tick: 0 };
  return {
    world: new View(owner),
    get tick() {
      return owner.tick;
    },
    tickRate: game.tickRate,
    viewer,
    changes$: applied.asObservable(),
    events$,
    send,
    apply(changes) {
      const store = changes.reset ? new Store(game.unfolded.stored) : owner.store;
      applyChanges(store, changes);
      owner.store = store;
      owner.tick = changes.tick;
      applied.next(changes);
    },
  };
}

function refuseToSend(): never {
  throw new GamespaceError(
    'read-only',
    'This mirror has nowhere to send commands. Give createMirror a `send`',
  );
}
