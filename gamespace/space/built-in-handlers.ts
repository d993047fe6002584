import type { ValueOf } from '../model/types.ts';
import { Clock, Join, Leave, Pause, Player, Resume } from '../rules/built-in.ts';
import type { HandlerContext } from '../rules/context.ts';
import { playerEntity } from '../rules/players.ts';

/** The player of a command that a timer sends. */
export const GAME_PLAYER = 'game';

/** What a built-in command does. It calls `handle`, the game's own handler if any, in the same transaction. */
type BuiltInHandler = (context: HandlerContext, payload: never, handle: () => unknown) => unknown;

const setPaused =
  (paused: boolean): BuiltInHandler =>
  ({ world, reject }, _, handle) => {
    if (world.get(Clock).paused === paused) return reject(paused ? 'already-paused' : 'not-paused');
    world.edit(Clock).paused = paused;
    return handle();
  };

const join: BuiltInHandler = ({ world, reject }, player: ValueOf<typeof Join>, handle) => {
  if (player.id === GAME_PLAYER || playerEntity(world, player.id)) return reject('id-taken');
  world.spawn(Player(player));
  return handle();
};

const leave: BuiltInHandler = ({ world, reject }, { id }: ValueOf<typeof Leave>, handle) => {
  const entity = playerEntity(world, id);
  if (entity === undefined) return reject('unknown-player');
  const result = handle();
  world.despawn(entity);
  return result;
};

export const builtInHandlers: ReadonlyMap<string, BuiltInHandler> = new Map([
  [Pause.id, setPaused(true)],
  [Resume.id, setPaused(false)],
  [Join.id, join],
  [Leave.id, leave],
]);
