import { changesOf, system } from 'gamespace';
import { checkPositions, DT, Listener } from '../workload.js';
import { Position, positionsIn, twoSpaces, Velocity } from './spaces.js';

function moving(move, options) {
  const { space, stir, checkStirs } = twoSpaces([system('move', move)], options);
  const listener = new Listener();
  if (options.deliver) {
    space.changes$.subscribe((changes) => {
      const { x, y, z } = changesOf(changes, Position).columns;
      for (let index = 0; index < x.length; index++) listener.hear(x[index], y[index], z[index]);
    });
  }
  return {
    run: () => space.step(),
    stir,
    check({ runs, stirs }) {
      checkPositions(positionsIn(space), options, runs);
      if (options.deliver) listener.check(options, runs);
      checkStirs(stirs);
    },
  };
}

export const edit = (options) =>
  moving(({ world }) => {
    for (const entity of world.query(Position, Velocity)) {
      const position = world.edit(entity, Position);
      const velocity = world.get(entity, Velocity);
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
      position.z += velocity.z * DT;
    }
  }, options);

export const columns = (options) =>
  moving(({ world }) => {
    const { slots, read, write } = world.columns(Position, Velocity);
    const { x, y, z } = write(Position);
    const { x: speedX, y: speedY, z: speedZ } = read(Velocity);
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index];
      x[slot] += speedX[slot] * DT;
      y[slot] += speedY[slot] * DT;
      z[slot] += speedZ[slot] * DT;
    }
  }, options);
