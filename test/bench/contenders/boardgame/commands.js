import { INVALID_MOVE } from 'boardgame.io/core';
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/internal';
import { checkKinds, checkPushes, KINDS, PER_KIND, PIECES, startOf } from '../workload.js';

const stirMoves = KINDS.map(({ name, counter }, at) => [
  name,
  ({ G }) => G.kinds[at].forEach((value) => value[counter]++),
]);

/** Its state holds only the pieces that are pushed, as a move's cost grows with what it must copy. */
const game = ProcessGameConfig({
  disableUndo: true,
  setup: () => ({
    pieces: Array.from({ length: PIECES }, (_, index) => startOf(index)),
    kinds: KINDS.map(({ initial }) => Array.from({ length: PER_KIND }, () => ({ ...initial }))),
  }),
  moves: {
    ...Object.fromEntries(stirMoves),
    push({ G }, target, distance) {
      const piece = G.pieces[target];
      if (piece === undefined) return INVALID_MOVE;
      piece.x += distance;
    },
  },
});

/** The bare reducer, as its server runs it. A client adds a store and a log that it copies at each move. */
function match() {
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: 1 });
  return {
    move: (type, ...args) =>
      (state = reduce(state, { type: 'MAKE_MOVE', payload: { type, args, playerID: '0' } })),
    read: () => state.G,
  };
}

export function commands() {
  const [timed, second] = [match(), match()];
  let sent = 0;
  return {
    run: () => timed.move('push', sent++ % PIECES, 0.5),
    stir() {
      for (const { name } of KINDS) second.move(name);
      second.move('push', 0, 0.5);
    },
    check({ runs, stirs }) {
      checkPushes(timed.read().pieces, runs, 0.5);
      checkKinds(stirs, (at) => second.read().kinds[at].map((value) => value[KINDS[at].counter]));
    },
  };
}
