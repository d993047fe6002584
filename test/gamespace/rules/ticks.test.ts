import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import {
  command,
  component,
  createSpace,
  derive,
  event,
  every,
  input,
  ofType,
  on,
  Pause,
  plugin,
  Resume,
  state,
  system,
  Timer,
} from 'gamespace';
import { collect, gameOf, Mood, refusal, Score, spaceOf, Tag } from '../small-games.ts';

const Say = command('Say', z.object({ word: z.string() }));
const Said = event('Said', z.object({ word: z.string() }));
const say = on(Say, ({ emit }, { word }) => emit(Said({ word })));
const heard = (space) => {
  const words = [];
  space.events$.subscribe(({ payload, tick }) => words.push(`${payload.word}@${tick}`));
  return words;
};

test('a tick runs inputs, commands, timers, systems and derives, each kind in listed order', () => {
  const Stick = input('Stick', z.object({ x: z.number().default(0) }));
  const order = [];
  const game = gameOf({
    model: [Stick],
    setup: ({ after }) => after({ ticks: 1 }, Say({ word: 'timer' })),
    rules: [
      derive(Mood, Tag, () => (order.push('derive'), {})),
      system('b', ({ world }) => order.push('b', world.spawn(Mood()) && 'spawned')),
      system('a', () => order.push('a')),
      on(Say, ({ input }, { word }) => order.push(`${word} ${input(Stick).x}`)),
    ],
  });
  const space = createSpace(game);
  space.changes$.subscribe(() => order.push('commit'));
  for (const message of [Say({ word: 'first' }), Stick({ x: 1 }), Say({ word: 'second' })])
    space.send(message);
  space.step();
  expect(order).toEqual(['first 1', 'second 1', 'timer 1', 'b', 'spawned', 'a', 'derive', 'commit']);
});

test('a send from a subscriber joins the next tick', () => {
  const space = spaceOf({ model: [Said], rules: [say] });
  const words = heard(space);
  space.events$
    .pipe(ofType(Said))
    .subscribe(({ word }) => word === 'ping' && space.send(Say({ word: 'pong' })));
  space.send(Say({ word: 'ping' }));
  space.advance({ ticks: 3 });
  expect(words).toEqual(['ping@1', 'pong@2']);
});

test("setup's events go out with the first tick, and a system reads the events of its own tick", () => {
  const space = spaceOf({
    model: [Said],
    setup: ({ emit }) => emit(Said({ word: 'hello' })),
    rules: [say, system('count', ({ world, emitted }) => (world.edit(Score).points += emitted(Said).length))],
  });
  const words = heard(space);
  space.send(Say({ word: 'again' }));
  space.advance({ ticks: 2 });
  expect([words, space.world.get(Score).points]).toEqual([['hello@0', 'again@1'], 1]);
});

test.each([
  [{ seconds: 2 }, 60, [120, 240]],
  [{ seconds: 0.1 }, 60, [6, 12, 18]],
  [{ seconds: 0.25 }, 10, [3, 5, 8, 10]],
  [{ ticks: 1 }, 60, [1, 2]],
])(
  'every %o at %i ticks a second first fires after one period, and does not drift',
  (period, tickRate, expected) => {
    const ticks = [];
    spaceOf({ tickRate, rules: [every('beat', period, ({ tick }) => ticks.push(tick))] }).advance({
      ticks: expected.at(-1),
    });
    expect(ticks).toEqual(expected);
  },
);

describe('timers', () => {
  test('fire in order of due time, then of setting, and survive a snapshot', () => {
    const first = spaceOf({
      model: [Said],
      rules: [say],
      setup({ world, after }) {
        const cancelled = after({ ticks: 1 }, Say({ word: 'never' }));
        after({ seconds: 0.05 }, Say({ word: 'b' }));
        world.despawn(cancelled);
        after({ ticks: 3 }, Say({ word: 'c' }));
        after({ ticks: 2 }, Say({ word: 'a' }));
      },
    });
    const space = createSpace(first.game, { snapshot: first.snapshot() });
    const words = heard(space);
    space.advance({ ticks: 5 });
    expect([words, space.world.query()]).toEqual([['a@2', 'b@3', 'c@3'], []]);
  });

  test('that set themselves with no delay fire once a tick', () => {
    const again = on(
      Say,
      ({ world, after }, payload) => (world.edit(Score).points++, after({ ticks: 0 }, Say(payload))),
    );
    const space = spaceOf({ setup: ({ after }) => after({ ticks: 0 }, Say({ word: '' })), rules: [again] });
    space.advance({ ticks: 3 });
    expect(space.world.get(Score).points).toBe(3);
  });

  test('can be put off by a timer of the same tick', () => {
    const Delay = command('Delay');
    const space = spaceOf({
      model: [Said],
      setup: ({ after }) => [after({ ticks: 1 }, Delay()), after({ ticks: 1 }, Say({ word: 'late' }))],
      rules: [say, on(Delay, ({ world }) => (world.edit(world.single(Timer), Timer).due += 2))],
    });
    const words = heard(space);
    space.advance({ ticks: 4 });
    expect(words).toEqual(['late@3']);
  });

  test('check their command and delay when they are set', () => {
    const setting = (delay, word) => () =>
      spaceOf({ rules: [say], setup: ({ after }) => after(delay, Say({ word })) });
    expect(refusal(setting({ ticks: 1 }, 5))).toMatch(/^invalid-payload: Say.word/);
    expect(refusal(setting(5, 'a'))).toMatch(/^invalid-argument: A duration is/);
  });
});

test('a pause stops systems, timers and game time, and lets only marked commands through', () => {
  const Menu = command('Menu', undefined, { whilePaused: true });
  const times = [];
  const space = spaceOf({
    tickRate: 10,
    model: [Said],
    setup: ({ after }) => after({ ticks: 3 }, Say({ word: 'timer' })),
    rules: [
      say,
      on(Menu, ({ world }) => world.spawn(Mood())),
      derive(Mood, Tag, () => ({})),
      system('watch', ({ time }) => times.push(time)),
    ],
  });
  const words = heard(space);
  space.step();
  const receipts = [Pause(), Pause(), Say({ word: 'no' }), Menu()].map((message) => space.send(message));
  space.advance({ seconds: 60 });
  expect(receipts.map(({ reason }) => reason)).toEqual([undefined, 'already-paused', 'paused', undefined]);
  expect([space.paused, space.tick, space.world.query(Tag).length]).toEqual([true, 601, 1]);
  space.restore(space.snapshot());
  space.send(Resume());
  space.advance({ ticks: 2 });
  expect([times, words]).toEqual([[0.1, 0.2, 0.3], ['timer@603']]);
});

test('a derive runs only for entities whose input changed, keeps other fields, and feeds later derives', () => {
  const Face = component(
    'Face',
    z.object({ smile: z.boolean().default(false), hat: z.string().default('none') }),
  );
  const Caption = component('Caption', z.object({ text: z.string() }));
  const inputs = [];
  const space = spaceOf({
    model: [Face, Caption],
    setup: ({ world }) => [
      world.spawn(Mood({ courage: 0 }), Face({ hat: 'cap' }), Tag()),
      world.spawn(Mood()),
    ],
    rules: [
      system('cheer', ({ world }) => (world.edit(1, Mood).courage = 1)),
      derive(Mood, Face, ({ courage }) => (inputs.push(courage), { smile: courage > 0.5 })),
      derive([Face, Tag], Caption, ({ smile, hat }) => ({ text: `${smile} ${hat}` })),
    ],
  });
  const changes = collect(space.changes$);
  space.advance({ ticks: 3 });
  expect(inputs).toEqual([0, 0.5, 1]);
  expect(changes.map(({ tables }) => tables.map(({ type }) => type))).toEqual([
    ['Caption', 'Face', 'Mood'],
    [],
    [],
  ]);
  expect(space.world.query(Caption).map((entity) => space.world.get(entity, Caption).text)).toEqual([
    'true cap',
  ]);
});

test('a plug-in brings its model, setup and rules, once however often it is listed', () => {
  const Log = state('Log', z.object({ lines: z.array(z.string()).default([]) }));
  const log = (line) => (context) => context.world.edit(Log).lines.push(line);
  const base = plugin({
    name: 'base',
    model: [Log],
    setup: log('base setup'),
    rules: [system('base', log('base'))],
  });
  const extra = plugin({
    name: 'extra',
    setup: log('extra setup'),
    rules: [base, system('extra', log('extra'))],
  });
  const space = spaceOf({ setup: log('setup'), rules: [system('own', log('own')), extra, base] });
  space.step();
  expect(space.world.get(Log).lines).toEqual(['base setup', 'extra setup', 'setup', 'own', 'base', 'extra']);
});

test.each([
  [{ rules: [system('a', () => {}), every('a', { ticks: 2 }, () => {})] }, 'Two rules are named "a"'],
  [{ rules: [say, on(Say, () => {})] }, 'Two rules are named "Say"'],
  [{ model: [component('Mood')] }, 'Two types in "small" are named Mood'],
  [{ model: [undefined] }, 'The model of "small" lists undefined'],
  [{ rules: [() => {}] }, 'which is not from system, every, on, derive or plugin'],
  [{ rules: [every('fast', { seconds: 0.001 }, () => {})] }, 'is shorter than a tick'],
  [{ rules: [derive(Mood, Tag, () => ({})), derive(Tag, Mood, () => ({}))] }, 'so it must come after'],
  [{ rules: [derive(Mood, component('Face'), () => ({}))] }, 'unknown-type: "Mood -> Face" uses Face'],
  [{ version: 0 }, 'must be a whole number from 1'],
  [{ tickRate: 0 }, 'must be from 1 to 1000'],
  [{ params: Mood }, 'must be a state'],
  [{ migrations: { 2() {} } }, 'cannot have a migration to 2'],
])('a game that cannot work is refused at definition: %#', (definition, message) => {
  expect(refusal(() => gameOf(definition))).toContain(message);
});
