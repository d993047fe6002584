import { command, entityRef, on } from 'gamespace';
import * as z from 'zod';
import { checkPushes, PIECES } from '../workload.js';
import { Position, positionsIn, twoSpaces } from './spaces.js';

const Push = command('Push', z.object({ target: entityRef(), distance: z.number() }));

const push = on(Push, ({ world, reject }, { target, distance }) => {
  if (!world.has(target, Position)) return reject('not-a-piece');
  world.edit(target, Position).x += distance;
});

export function commands({ count, perTick }) {
  const { space, second, stir, checkStirs } = twoSpaces([push], { count });
  const pieces = space.world.query(Position).slice(0, PIECES);
  let sent = 0;
  return {
    run() {
      for (let index = 0; index < perTick; index++)
        space.send(Push({ target: pieces[sent++ % PIECES], distance: 0.5 }));
      space.step();
    },
    stir() {
      second.send(Push({ target: second.world.query(Position)[0], distance: 0.5 }));
      stir();
    },
    check({ runs, stirs }) {
      checkPushes(positionsIn(space), runs * perTick, 0.5);
      checkStirs(stirs);
    },
  };
}
