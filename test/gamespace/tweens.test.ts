import { component, createSpace, Pause } from 'gamespace';
import { easings, quat } from 'gamespace/math';
import { Morphs, Shape, Transform, tween, Tweens } from 'gamespace/scene';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { near, Poke, sandbox } from '../adapters/sandbox.ts';

const linear = { seconds: 1, easing: 'linear' };

function tweening(type, from, to, options = linear) {
  const game = sandbox({}, { model: [type] });
  const entity = game.act((world, context) => {
    const spawned = world.spawn(type(from));
    tween(context, spawned, type, to, options);
    return spawned;
  });
  const after = (seconds) => {
    game.space.advance({ seconds });
    return game.space.world.get(entity, type);
  };
  return { ...game, entity, after };
}

test.each(Object.keys(easings))('the %s easing goes from 0 to 1 without a jump', (name) => {
  const values = Array.from({ length: 201 }, (_, step) => easings[name](step / 200));
  expect([values[0], values[200]]).toEqual(near([0, 1], 9));
  for (let step = 1; step <= 200; step++)
    expect(Math.abs(values[step] - values[step - 1])).toBeLessThan(0.07);
});

test('a tween moves only the fields that it names, and ends exactly on its goal', () => {
  const { after, space, entity } = tweening(Transform, { position: { y: 7 } }, { position: { x: 0.1 } });
  expect(after(0.5).position).toEqual(near({ x: 0.05, y: 7, z: 0 }));
  expect(after(0.5).position.x).toBe(Math.fround(0.1));
  expect(space.world.has(entity, Tweens)).toBe(false);
});

test('rotations, colours, whole numbers and morph weights each tween in their own way', () => {
  const Coins = component('Coins', z.object({ count: z.int() }));
  expect(tweening(Transform, {}, { rotation: quat.fromAngles({ yaw: 3 }) }).after(0.25).rotation).toEqual(
    near(quat.fromAngles({ yaw: 0.75 })),
  );
  expect(tweening(Shape, { color: '#f00' }, { color: '#0000ff' }).after(0.2).color).toBe('#cc0033');
  expect(tweening(Coins, { count: 0 }, { count: 10 }).after(0.27).count).toBe(3);
  expect(tweening(Morphs, { weights: { blink: 1 } }, { weights: { smile: 1 } }).after(0.5).weights).toEqual({
    blink: 1,
    smile: 0.5,
  });
});

test('an easing that overshoots does so for a position, and not for a field with bounds', () => {
  const options = { seconds: 1, easing: 'overshoot' };
  expect(tweening(Transform, {}, { position: { x: 1 } }, options).after(0.6).position.x).toBeGreaterThan(
    1.05,
  );
  expect(tweening(Shape, { opacity: 0 }, { opacity: 1 }, options).after(0.6).opacity).toBe(1);
});

test('a new tween of a field takes over from the old, and one of another field runs beside it', () => {
  const { after, act, entity } = tweening(Transform, {}, { position: { x: 60, y: 60 } });
  act((_, context) => tween(context, entity, Transform, { position: { x: -59 } }, linear));
  expect(after(0.5).position).toEqual(near({ x: -29, y: 31, z: 0 }));
});

test('its command is handled once when it ends, and not if the component has gone', () => {
  const options = { ...linear, done: Poke() };
  const finished = tweening(Transform, {}, { position: { x: 1, y: 1 } }, options);
  finished.after(2);
  const abandoned = tweening(Transform, {}, { position: { x: 1 } }, options);
  abandoned.act((world) => world.remove(abandoned.entity, Transform));
  abandoned.space.advance({ seconds: 2 });
  expect([finished.pokes.length, abandoned.pokes.length]).toEqual([1, 0]);
});

test('it goes on alike from a snapshot, and waits in a pause', () => {
  const { after, space } = tweening(Transform, {}, { position: { x: 8 } }, { seconds: 1, easing: 'spring' });
  after(0.3);
  const copy = createSpace(space.game, { snapshot: space.snapshot() });
  copy.advance({ seconds: 0.2 });
  const { position } = after(0.2);
  expect(copy.hash()).toBe(space.hash());
  space.send(Pause());
  expect(after(3).position).toEqual(position);
});

test('a goal that cannot be reached is refused when the tween starts', () => {
  expect(() => tweening(Shape, {}, { kind: 'cone' })).toThrow(/Shape.kind cannot be tweened/);
  expect(() => tweening(Shape, {}, { opacity: 2 })).toThrow(
    /Shape.opacity at the end of a tween must be at most 1/,
  );
  expect(() => tweening(Shape, {}, { opacity: 0 }, { seconds: -1 })).toThrow(/seconds/);
});
