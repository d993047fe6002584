import { expect, test } from 'vitest';
import * as z from 'zod';
import { command, derive, event, every, input, Join, on, Pause, resource, Resume, system } from 'gamespace';
import { sin } from 'gamespace/math';
import { Selectable, Shape } from 'gamespace/scene';
import { checkDeterminism } from 'gamespace/testing';
import { gameOf, Mood, refusal, Score, Tag } from '../small-games.ts';

const Poke = command('Poke', z.object({ force: z.number().multipleOf(0.5).default(1) }), {
  roles: ['player'],
});
const Poked = event('Poked', z.object({ count: z.number() }));
const check = (definition, options) =>
  checkDeterminism(gameOf(definition), { duration: { seconds: 1 }, ...options });
const scoring = (points) => ({
  rules: [system('score', (context) => (context.world.edit(Score).points = points(context)))],
});

test.each([
  [() => Math.random(), "Math.random(). Use the rule's `random`"],
  [() => Date.now(), "Date.now(). Use the rule's `time` or `tick`"],
  [() => new Date(), 'new Date()'],
  [() => performance.now(), 'performance.now()'],
  [() => crypto.randomUUID(), 'crypto.randomUUID()'],
  [() => clearTimeout(setTimeout(() => {})), 'setTimeout(). Use `after`'],
  [() => Math.sin(1), 'Math.sin(). Its result differs between JavaScript engines'],
])('a call to the host is caught even if its result goes unused: %#', (call, message) => {
  const originals = () => [Math.random, Date, Date.now, performance.now, setTimeout];
  const before = originals();
  expect(refusal(() => check({ rules: [every('ask', { ticks: 30 }, () => void call())] }))).toContain(
    `not-deterministic: The rule "ask" called ${message}`,
  );
  expect(originals()).toEqual(before);
});

test('a call in setup, or in a handler that only a click reaches, is caught', () => {
  expect(refusal(() => check({ setup: () => Math.random() }))).toContain('The rule "setup" called');
  const setup = ({ world }) => world.spawn(Selectable({ label: 'dog', send: Poke() }));
  expect(refusal(() => check({ setup, rules: [on(Poke, () => Date.now())] }))).toContain(
    'The rule "Poke" called',
  );
});

test.each(
  Object.entries({
    'a counter'(count = 0) {
      return scoring(() => ++count);
    },
    'a counter that setup resets'(count) {
      return { setup: () => (count = 0), ...scoring(() => ++count) };
    },
    'a flag that is set once'(isDone = false) {
      return {
        rules: [system('once', ({ world, tick }) => tick > 9 && !isDone && (isDone = world.spawn()))],
      };
    },
    'the value of the tick before'(last = 0) {
      return scoring(({ tick }) => tick - [last, (last = tick)][0]);
    },
    'a handle kept from setup'(hero) {
      return {
        setup: ({ world }) => (hero = world.spawn(Tag())),
        ...scoring(({ world }) => +world.has(hero, Tag)),
      };
    },
    'a random number kept from setup'(luck) {
      return { setup: ({ random }) => (luck = random.int(0, 1e6)), ...scoring(() => luck) };
    },
    'a map keyed by the world'(counts = new WeakMap()) {
      return scoring(({ world }) => counts.set(world, (counts.get(world) ?? 0) + 1).get(world));
    },
    'a Math.random that was put aside'(random = Math.random) {
      return scoring(() => Math.floor(random() * 1e9));
    },
    'a counter that only shows in events'(count = 0) {
      return { model: [Poked], rules: [system('tell', ({ emit }) => emit(Poked({ count: count++ })))] };
    },
    'a part of a resource that is not saved'() {
      const Leaky = resource({
        name: 'Leaky',
        create: () => ({ count: 0 }),
        save: () => Uint8Array.of(),
        load: () => ({ count: 0 }),
      });
      return { model: [Leaky], ...scoring(({ use }) => ++use(Leaky).count) };
    },
  }),
)('state outside the world is caught: %s', (_, definition) => {
  expect(refusal(() => check(definition()))).toMatch(/^not-deterministic: When tick \d+ was played again/);
});

test('the report names the field that differed', () => {
  let count = 0;
  expect(refusal(() => check(scoring(() => ++count)))).toContain(
    'tick 60 was played again, Score.points was 61, not 60',
  );
});

test('a sound game raises no alarm, whatever the test around it calls', () => {
  const Stick = input('Stick', z.object({ x: z.number().default(0) }));
  const squares = new Map();
  const definition = {
    model: [Poked, Stick],
    setup({ world, random, emit }) {
      world.spawn(Mood({ courage: random.next() }), Selectable({ label: 'dog', send: Poke() }));
      emit(Poked({ count: new Date(0).getTime() }));
    },
    rules: [
      on(Poke, ({ world, random, emit, after, reject, press }) => {
        emit(Poked({ count: ++world.edit(Score).points + (press?.at ?? 0) }));
        if (random.chance(0.3)) after({ ticks: 2 }, Poke());
        if (random.chance(0.2)) reject('no');
        if (random.chance(0.2)) throw new Error('oops');
      }),
      system('sway', ({ world, time, input, tick }) => {
        if (!squares.has(tick)) squares.set(tick, Math.sqrt(tick));
        world.edit(world.single(Mood), Mood).courage = Math.abs(
          sin(time + input(Stick).x + squares.get(tick)),
        );
      }),
      derive(Mood, Shape, ({ courage }) => ({ opacity: courage })),
    ],
  };
  const play = (space) => {
    for (const message of [Join({ id: 'ann' }), Stick({ x: Math.random() }), Pause(), Poke(), Resume()]) {
      space.send(message);
      space.send(Poke(), { player: 'ann', press: { at: Date.now(), shownAt: 0 } });
      space.advance({ ticks: 3 });
    }
  };
  expect(() => check(definition)).not.toThrow();
  expect(() => check(definition, { play })).not.toThrow();
});

test('a play that restores or swaps rules is refused, not blamed on the game', () => {
  for (const meddle of [(space) => space.restore(space.snapshot()), (space) => space.swapRules(space.game)])
    expect(refusal(() => check({}, { play: (space) => [meddle(space), space.step()] }))).toMatch(
      /^invalid-argument/,
    );
});
