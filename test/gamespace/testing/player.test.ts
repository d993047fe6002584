import { expect, test } from 'vitest';
import * as z from 'zod';
import { Audience, child, command, createSpace, input, Join, on, system } from 'gamespace';
import { button, Hidden, Panel, Selectable, slider, text } from 'gamespace/scene';
import { player } from 'gamespace/testing';
import { gameOf, refusal, Score } from '../small-games.ts';

const Add = command('Add', z.object({ value: z.number() }), { roles: ['player'] });
const Run = input('Run', z.object({ fast: z.boolean().default(false) }));
const target = (label, value = 1) => Selectable({ label, send: Add({ value }) });

function shop() {
  const game = gameOf({
    model: [Run],
    setup({ world }) {
      for (const label of ['Pizza', 'Twin', 'Twin']) world.spawn(target(label));
      world.spawn(Hidden(), child(target('Ghost')));
      world.spawn(Audience({ players: ['ann'] }), target('Card', 7));
      const items = [
        text('Welcome'),
        button('Pay', Add({ value: 10 })),
        button('Leave', Add({ value: 0 }), { enabled: false }),
        slider('Tip', { value: 0, max: 5, step: 1, send: Add({ value: 0 }) }),
      ];
      world.spawn(Panel({ title: 'Shop', items }));
    },
    rules: [
      on(Add, ({ world }, { value }) => {
        if (value === 4) throw new Error('unlucky');
        world.edit(Score).points += value;
      }),
      system('run', ({ world, input }) => input(Run).fast && world.edit(Score).points++),
    ],
  });
  const space = createSpace(game, { onError() {} });
  return { space, me: player(space), points: () => space.world.get(Score).points };
}

test('a player clicks, slides, holds and reads what is on the screen', () => {
  const { space, me, points } = shop();
  expect(me.click('Pizza').status).toBe('accepted');
  me.click(/^Pa/);
  me.slide('Tip', 3);
  expect(points()).toBe(14);
  me.hold(Run({ fast: true }), { ticks: 5 });
  space.advance({ ticks: 5 });
  expect(points()).toBe(19);
  expect([me.targets(), me.reads()]).toEqual([
    ['Pizza', 'Twin', 'Twin', 'Pay', 'Tip'],
    ['Shop', 'Welcome'],
  ]);
});

test.each([
  ['Ghost', 'is hidden'],
  ['Card', 'is hidden'],
  ['Leave', 'is disabled'],
  ['Twin', 'matches 2 targets'],
  ['Tip', 'is a slider'],
  ['Soup', 'is not there'],
])('a click on %s throws, as it %s, and lists what is on screen', (label, problem) => {
  expect(refusal(() => shop().me.click(label))).toBe(
    `no-such-target: "${label}" ${problem}. On screen: "Pizza", "Twin", "Twin", "Pay", "Leave" (disabled), "Tip"`,
  );
});

test('a slide out of range, and a handler that throws, fail the test', () => {
  expect(refusal(() => shop().me.slide('Tip', 6))).toContain('"Tip" goes from 0 to 5, not to 6');
  expect(refusal(() => shop().me.slide('Tip', 4))).toBe('rule-threw: The rule "Add" threw: unlucky');
});

test('another player sees their own audience, once they have joined', () => {
  const { space, points } = shop();
  const ann = player(space, 'ann');
  expect(refusal(() => ann.targets())).toContain('No player "ann" has joined');
  space.send(Join({ id: 'ann' }));
  space.step();
  expect([ann.click('Card').player, points()]).toEqual(['ann', 7]);
});
