import { expect, test } from 'vitest';
import { createSpace } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Shape, Transform } from 'gamespace/scene';
import { checkDeterminism } from 'gamespace/testing';
import { Box, swarm } from './swarm.ts';

test('there are 10,000 boxes by default, in thousands of colours', () => {
  const { world } = createSpace(swarm);
  expect(world.query(Box)).toHaveLength(10_000);
  expect(new Set(world.query(Box).map((box) => world.get(box, Shape).color)).size).toBeGreaterThan(5000);
});

test('every box moves and turns in every tick', () => {
  const space = createSpace(swarm, { params: { count: 200 } });
  const poses = () => space.world.query(Box).map((box) => space.world.get(box, Transform));
  const before = poses();
  space.step();
  expect(before).toHaveLength(200);
  poses().forEach(({ position, rotation }, at) => {
    expect(vec3.distance(position, before[at].position)).toBeGreaterThan(0);
    expect(rotation).not.toEqual(before[at].rotation);
    expect(quat.dot(rotation, rotation)).toBeCloseTo(1, 5);
  });
});

test('the game replays exactly', () => {
  expect(() => checkDeterminism(swarm, { params: { count: 20 }, duration: { seconds: 1 } })).not.toThrow();
});
