import assert from 'node:assert/strict';
import { system } from 'gamespace';
import { checkPositions, SECOND_COUNT, startOf, VELOCITY } from '../workload.js';
import { Position, positionsIn, twoSpaces, Velocity } from './spaces.js';

function spawning(spawn, { count }) {
  const [timed, stirred] = [count, SECOND_COUNT].map((size) => ({ size, despawned: 0 }));
  let wave;
  const turnOver = system('turn-over', ({ world }) => {
    const entities = world.query(Position, Velocity);
    if (entities.length === 0) return spawn(world, wave.size);
    wave.despawned += entities.length;
    world.despawn(entities);
  });
  const { space, stir, checkStirs } = twoSpaces([turnOver], { count: 0 });
  const step = () => {
    wave = timed;
    space.step();
  };
  return {
    run() {
      step();
      step();
    },
    stir() {
      wave = stirred;
      stir();
    },
    check({ runs, stirs }) {
      assert.equal(timed.despawned, runs * count);
      assert.deepEqual(positionsIn(space), []);
      step();
      checkPositions(positionsIn(space), { count }, 0);
      checkStirs(stirs);
    },
  };
}

export const bulk = (options) =>
  spawning((world, count) => {
    world.spawnMany(count, Position(), Velocity(VELOCITY));
    const { slots, write } = world.columns(Position);
    const { x, y, z } = write(Position);
    for (let index = 0; index < slots.length; index++) {
      const start = startOf(index);
      x[slots[index]] = start.x;
      y[slots[index]] = start.y;
      z[slots[index]] = start.z;
    }
  }, options);

export const loop = (options) =>
  spawning((world, count) => {
    for (let index = 0; index < count; index++) world.spawn(Position(startOf(index)), Velocity(VELOCITY));
  }, options);
