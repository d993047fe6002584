import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { component, createSpace, event, follow, state, SwapRules, system } from 'gamespace';
import { collect, gameOf, Mood, refusal, Score, spaceOf, Tag } from '../small-games.ts';

const Scored = event('Scored');
const scoring = (points) => ({
  model: [Scored],
  rules: [system('score', ({ world, emit }) => ((world.edit(Score).points += points), emit(Scored())))],
});

test('hundreds of spaces of several games share a process without touching each other', () => {
  const wander = system('wander', ({ world, random }) => {
    world.spawn(Mood({ courage: random.next() }));
    world.edit(random.pick(world.query(Mood)), Mood).courage = random.next();
    if (random.chance(0.3)) world.despawn(random.pick(world.query(Mood)));
  });
  const games = [[], [component('Aardvark')]].map((model) => gameOf({ model, rules: [wander] }));
  const start = (at) => createSpace(games[at % 2], { seed: at >> 1, strict: false });
  const spaces = Array.from({ length: 300 }, (_, at) => start(at));
  for (let tick = 0; tick < 20; tick++) for (const space of spaces) space.step();
  for (const at of [0, 7, 299]) {
    const alone = start(at);
    alone.advance({ ticks: 20 });
    expect(spaces[at].hash()).toBe(alone.hash());
  }
  expect(new Set(spaces.map((space) => space.hash())).size).toBe(150);
});

test('params are checked, readable by setup, and kept in snapshots', () => {
  const Settings = state('Settings', z.object({ villagers: z.int().max(9).default(2) }));
  const game = gameOf({
    params: Settings,
    setup: ({ world }) => world.spawnMany(world.get(Settings).villagers, Tag()),
  });
  const space = createSpace(game, { params: { villagers: 5 } });
  expect([createSpace(game), space].map(({ world }) => world.query(Tag).length)).toEqual([2, 5]);
  expect(createSpace(game, { snapshot: space.snapshot() }).world.get(Settings).villagers).toBe(5);
  expect(refusal(() => createSpace(game, { params: { villagers: 10 } }))).toBe(
    'invalid-argument: Settings.villagers must be at most 9, got 10',
  );
  expect(refusal(() => spaceOf({}, { params: {} }))).toContain('defines none');
});

describe('pump', () => {
  test('runs the ticks that are due and returns the fraction left over', () => {
    const space = spaceOf({ tickRate: 10 });
    expect([space.pump(0.05), space.tick]).toEqual([0.5, 0]);
    expect([space.pump(0.225), space.tick]).toEqual([0.75, 2]);
  });

  test.each([30, 60, 144])('keeps time over a minute at %i frames a second', (rate) => {
    const space = spaceOf();
    for (let frame = 0; frame < rate * 60; frame++) space.pump(1 / rate);
    expect(space.tick).toBe(3600);
  });

  test('does not catch up on five minutes away, and is not spoiled by a bad time', () => {
    const space = spaceOf();
    expect(refusal(() => space.pump(NaN))).toMatch(/^invalid-argument/);
    space.pump(300);
    space.pump(0);
    expect(space.tick).toBe(60);
  });
});

describe('swapRules', () => {
  test('keeps the world, runs the new rules from the next tick, and is recorded', () => {
    const space = spaceOf(scoring(1));
    const receipts = collect(space.commands$);
    space.step();
    space.swapRules(gameOf(scoring(10)));
    space.step();
    expect(space.world.get(Score).points).toBe(11);
    expect(receipts).toMatchObject([
      { type: SwapRules.id, payload: { rules: ['score'] }, tick: 2, status: 'accepted' },
    ]);
  });

  test('takes types that were defined again, as a reloaded module does', () => {
    const load = (courage) => {
      const Heart = component('Heart', z.object({ courage: z.number().default(0) }));
      const beat = system('beat', ({ world }) => (world.edit(1, Heart).courage += courage));
      return {
        Heart,
        game: gameOf({ model: [Heart], setup: ({ world }) => world.spawn(Heart()), rules: [beat] }),
      };
    };
    const [before, after] = [load(1), load(10)];
    const space = createSpace(before.game);
    space.step();
    space.swapRules(after.game);
    space.step();
    expect([before, after].map(({ Heart }) => space.world.get(1, Heart).courage)).toEqual([11, 11]);
  });

  test.each([
    [{ model: [component('Key', z.object({ cut: z.int() }))] }, 'as Key differs'],
    [{ model: [component('Key', undefined, { visibleTo: [] })] }, 'as Key differs'],
    [{}, 'as Key differs'],
    [{ tickRate: 30 }, 'as the tick rate differs'],
  ])('refuses a game that stores or shows other things: %#', (definition, message) => {
    expect(refusal(() => spaceOf({ model: [component('Key')] }).swapRules(gameOf(definition)))).toContain(
      message,
    );
  });
});

test('a restore is published as a reset with no events, and drops queued commands', () => {
  const space = spaceOf(scoring(1));
  space.step();
  const snapshot = space.snapshot();
  space.advance({ ticks: 5 });
  const [changes, events] = [collect(space.changes$), collect(space.events$)];
  const receipt = space.send({ type: '$Pause', payload: {} });
  space.restore(snapshot);
  expect([changes, events, receipt.reason]).toMatchObject([[{ reset: true, tick: 1 }], [], 'restored']);
});

test('follow misses no tick, even one that its first value sets off', () => {
  const space = spaceOf();
  const ticks = [];
  follow(space).subscribe(({ tick, reset }) => {
    ticks.push(tick);
    if (reset) space.step();
  });
  space.step();
  expect(ticks).toEqual([0, 1, 2]);
});

test('a space cannot be driven from its rules or its subscribers, or once it is disposed', () => {
  const refusals = [];
  const space = spaceOf({ rules: [system('meddle', () => refusals.push(refusal(() => space.snapshot())))] });
  space.changes$.subscribe({
    next: () => refusals.push(refusal(() => space.step())),
    complete: () => refusals.push('done'),
  });
  space.step();
  space.dispose();
  expect([...refusals, refusal(() => space.step())]).toEqual([
    'space-unavailable: You cannot snapshot a space from one of its rules',
    'space-unavailable: You cannot step a space from one of its subscribers',
    'done',
    'space-unavailable: You cannot step a space after it is disposed',
  ]);
  expect(space.world.get(Score).points).toBe(0);
});

test('what is not a game or a seed is refused', () => {
  expect(refusal(() => createSpace({ name: 'small' }))).toContain('createSpace needs a game from defineGame');
  expect(refusal(() => spaceOf().swapRules([]))).toContain('swapRules needs a game from defineGame');
  expect(refusal(() => spaceOf({}, { seed: NaN }))).toContain('A seed is a finite number or some text');
});
