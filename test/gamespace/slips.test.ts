import { command, createSpace, defineGame, on } from 'gamespace';
import { animate, Panel, Selectable, Shape, slider, Transform, tween } from 'gamespace/scene';
import { player } from 'gamespace/testing';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { Poke, sandbox } from '../adapters/sandbox.ts';

test('a slider whose command has no field for its value is refused, and not silently reset', () => {
  const Volume = command('Volume', z.object({ level: z.number().default(0) }));
  const setup = ({ world }) =>
    world.spawn(Panel({ items: [slider('Volume', { value: 0, send: Volume() })] }));
  const space = createSpace(defineGame({ name: 'radio', version: 1, setup, rules: [on(Volume, () => {})] }));
  expect(() => player(space).slide('Volume', 0.5)).toThrow(
    'Volume.value is not a field: the fields are level',
  );
});

test('one of several targets with a label is clicked by its number', () => {
  const { space, act } = sandbox();
  act((world) => ['a', 'b'].map((what) => world.spawn(Selectable({ label: 'apple', send: Poke({ what }) }))));
  expect(player(space).click('apple', { nth: 1 }).payload).toEqual({ what: 'b' });
  expect(() => player(space).click('apple', { nth: 2 })).toThrow('matches 2 targets');
});

test.each([
  [(world) => world.spawn(Shape({ color: 'red' })), 'cannot be "red". Write a colour in hex'],
  [
    (world) => tween(world, world.spawn(Transform()), Transform, {}, { seconds: 1 }),
    "the rule's whole context",
  ],
  [(world) => animate(world, world.spawn(), 'walk'), "the rule's whole context"],
  [(_, { after }) => after({ seconds: 1 }, () => {}), 'Expected a command, got a function (rule'],
])('a slip is answered with what to do (%#)', (slip, advice) => {
  expect(() => sandbox().act(slip)).toThrow(advice);
});
