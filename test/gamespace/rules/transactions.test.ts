import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { child, command, createSpace, event, named, on, resource, prepare, system } from 'gamespace';
import { collect, gameOf, Mood, refusal, Score, spaceOf, Tag } from '../small-games.ts';

const Try = command('Try', z.object({ ending: z.string() }));
const Tried = event('Tried');

function doEverything({ world, random, emit, after }) {
  world.edit(Score).points += random.int(1, 9);
  world.edit(1, Mood).courage = random.next();
  world.despawn(world.children(1));
  world.spawn(named(`n${random.next()}`), Mood(), child(Tag()));
  after({ seconds: 9 }, Try({ ending: 'accept' }));
  emit(Tried());
}
const handler = on(Try, (context, { ending }) => {
  doEverything(context);
  if (ending === 'reject') context.reject('not-now');
  if (ending === 'throw') throw new RangeError('oops');
  if (ending === 'breach') context.world.edit(1, Mood).courage = 2;
});
const start = (rules, options) =>
  spaceOf({ model: [Tried], setup: ({ world }) => world.spawn(Mood(), child(Tag())), rules }, options);

test('a handler that rejects or throws changes nothing, is reported, and the tick goes on', () => {
  const errors = [];
  const [space, untroubled] = [
    start([handler], { onError: (error) => errors.push(error) }),
    start([handler]),
  ];
  const [events, receipts] = [collect(space.events$), collect(space.commands$)];
  for (const ending of ['reject', 'throw', 'accept', 'reject']) space.send(Try({ ending }));
  untroubled.send(Try({ ending: 'accept' }));
  space.step();
  untroubled.step();

  expect(space.hash()).toBe(untroubled.hash());
  expect(events).toHaveLength(1);
  expect(receipts.map(({ status, reason }) => reason ?? status)).toEqual([
    'not-now',
    'failed',
    'accepted',
    'not-now',
  ]);
  expect(errors).toEqual([receipts[1].error]);
  expect(errors[0]).toMatchObject({
    code: 'rule-threw',
    message: 'The rule "Try" threw: oops',
    cause: expect.any(RangeError),
  });
});

describe.each([
  ['a system that throws', 'accept', 'rule-threw: The rule "faulty" threw: oops'],
  [
    'a handler that breaks a schema',
    'breach',
    'invalid-write: Mood.courage on entity 1 must be at most 1, got 2 (rule "Try")',
  ],
])('%s', (_, ending, message) => {
  const faulty = system('faulty', () => {
    throw new Error('oops');
  });
  function halt() {
    const space = start([handler, system('busy', doEverything), faulty]);
    const [snapshot, hash] = [space.snapshot(), space.hash()];
    const published = [space.changes$, space.events$].map(collect);
    const receipt = space.send(Try({ ending }));
    expect(refusal(() => space.step())).toBe(message);
    return { space, snapshot, hash, published, receipt };
  }

  test('undoes the whole tick and halts the space', () => {
    const { space, hash, published, receipt } = halt();
    expect([space.tick, space.hash(), published, receipt.status]).toEqual([0, hash, [[], []], 'failed']);
    expect(refusal(() => space.step())).toBe(message);
  });

  test('is got past by swapping in mended rules', () => {
    const { space } = halt();
    const mended = start([handler, system('busy', doEverything)]);
    space.swapRules(mended.game);
    for (const each of [space, mended]) each.advance({ ticks: 2 });
    expect([space.halted, space.hash()]).toEqual([undefined, mended.hash()]);
  });

  test('is cleared by a restore', () => {
    const { space, snapshot } = halt();
    space.restore(snapshot);
    expect(space.halted).toBeUndefined();
  });
});

test('an async rule is refused, and leaves no unhandled rejection', async () => {
  const late = system('late', async ({ world }) => {
    await null;
    world.spawn();
  });
  const space = spaceOf({ rules: [late] });
  expect(refusal(() => space.step())).toContain('A rule cannot be async');
  await new Promise((resolve) => setTimeout(resolve));
  expect(space.world.query()).toEqual([]);
});

describe('a resource', () => {
  function counterGame(rule = () => {}) {
    const log = [];
    let isReady = false;
    const Counter = resource({
      name: 'Counter',
      prepare: async () => (isReady = true),
      create() {
        if (!isReady) throw new Error('not loaded');
        return { count: 0 };
      },
      save: ({ count }) => Uint8Array.of(count),
      load: ([count]) => ({ count }),
      dispose: ({ count }) => log.push(count),
    });
    const count = system('count', (context) =>
      rule((context.world.edit(Score).points = ++context.use(Counter).count)),
    );
    return { log, game: gameOf({ model: [Counter], rules: [count] }) };
  }

  test('is prepared first, belongs to one space, is saved with it and is disposed once', async () => {
    const { game, log } = counterGame();
    expect(refusal(() => createSpace(game))).toContain('not loaded. Did you `await prepare(game)` first?');
    await prepare(game);
    const [space, other] = [createSpace(game), createSpace(game)];
    space.advance({ ticks: 3 });
    other.restore(space.snapshot());
    other.step();
    expect([space, other].map(({ world }) => world.get(Score).points)).toEqual([3, 4]);
    for (const each of [space, other, other]) each.dispose();
    expect(log).toEqual([0, 3, 4]);
  });

  test('that a halted tick has used cannot be saved or carried on with', async () => {
    const { game } = counterGame((count) => count.no.such);
    await prepare(game);
    const space = createSpace(game);
    const [snapshot, hash] = [space.snapshot(), space.hash()];
    refusal(() => space.step());
    for (const use of [() => space.snapshot(), () => space.swapRules(game)])
      expect(refusal(use)).toMatch(/^space-unavailable: .* resource Counter/);
    space.restore(snapshot);
    expect(space.hash()).toBe(hash);
  });
});
