import { defer, filter, map, merge, of, type Observable, type OperatorFunction } from 'rxjs';
import type { Immutable } from '../model/data.ts';
import type { Message } from '../model/message.ts';
import type { EventType } from '../model/types.ts';
import type { Press } from '../rules/context.ts';
import type { Viewer } from '../world/audience.ts';
import type { Changes } from '../world/changes.ts';
import type { WorldView } from '../world/world.ts';

/** An event, with the tick that emitted it. */
export interface GameEvent extends Message {
  readonly tick: number;
}

export interface SendOptions {
  /** Set it for a command that came from a click or the like. */
  readonly press?: Press;
}

/** A running game as adapters see it. A space is one, and so is a mirror. */
export interface Source {
  readonly world: WorldView;
  /** The last tick that has committed. */
  readonly tick: number;
  readonly tickRate: number;
  /** Whose view this is. With none, every `Audience` is shown. */
  readonly viewer: Viewer | undefined;
  /** One value for each tick, even if nothing changed. `world` is up to date by then. */
  readonly changes$: Observable<Changes>;
  readonly events$: Observable<GameEvent>;
  /** Queues a command or an input for the next tick. */
  send(message: Message, options?: SendOptions): void;
}

/** The whole world as a reset, and then every change: all that a reader who starts late needs. */
export function follow(source: Source): Observable<Changes> {
  // Listening starts first, in case a reader of the reset makes the source move on.
  return merge(
    source.changes$,
    defer(() => of(source.world.asChanges())),
  );
}

/** Keeps the events of one type, and gives their payloads. */
export function ofType<Payload>(type: EventType<Payload>): OperatorFunction<Message, Immutable<Payload>> {
  return (events) =>
    events.pipe(
      filter((event) => event.type === type.id),
      map((event) => event.payload as Immutable<Payload>),
    );
}
