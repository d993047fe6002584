import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { component, createSpace, defineGame, entityRef, named, Parent, state, system } from 'gamespace';
import { gameOf, Mood, refusal, Score, spaceOf, Tag } from '../small-games.ts';

test('save, despawn, load twice and spawn gives no handle twice', () => {
  const churn = system('churn', ({ world }) => [world.despawn(world.query()[0]), world.spawnMany(2, Tag())]);
  const space = spaceOf({
    setup: ({ world }) => world.despawn(world.spawnMany(4, Tag()).slice(2)),
    rules: [churn],
  });
  const snapshot = space.snapshot();
  space.step();
  const future = space.world.query();
  space.restore(snapshot);
  space.restore(snapshot);
  expect(space.world.query()).toEqual([1, 2]);
  space.step();
  expect(space.world.query()).toEqual(future);
  expect(new Set([1, 3, 4, ...future]).size).toBe(6);
});

test('a child stored before its parent, and two entities that refer to each other, come back', () => {
  const Friend = component('Friend', z.object({ of: entityRef() }));
  const space = spaceOf({
    model: [Friend],
    setup({ world }) {
      world.spawnMany(2);
      world.add(1, Parent({ entity: 2 }), Friend({ of: 2 }));
      world.add(2, named('mother'), Friend({ of: 1 }));
    },
  });
  for (const game of [space.game, gameOf({ model: [Friend], version: 2, migrations: { 2() {} } })]) {
    const copy = createSpace(game, { snapshot: space.snapshot() });
    expect([copy.hash(), copy.world.children(named('mother'))]).toEqual([space.hash(), [1]]);
  }
});

test('the hash depends on every part of the state, and not on the order of the model or of keys', () => {
  const Stock = state('Stock', z.object({ counts: z.record(z.string(), z.int()).default({}) }));
  const hashOf = (setup, options, model = [Stock, Mood, Tag]) =>
    createSpace(defineGame({ name: 'small', version: 1, model, setup }), options).hash();
  const stock = (counts) => (context) => context.world.set(Stock, { counts });
  expect(hashOf(stock({ a: 1, b: 2 }))).toBe(hashOf(stock({ b: 2, a: 1 }), {}, [Tag, Mood, Stock]));
  const hashes = [
    hashOf(() => {}),
    hashOf(() => {}, { seed: 1 }),
    hashOf(({ random }) => random.next()),
    hashOf(({ world }) => world.despawn(world.spawn())),
    hashOf(({ world }) => world.spawn(Mood({ courage: 0 }))),
    hashOf(({ world }) => world.spawn(Mood({ courage: Number.MIN_VALUE }))),
  ];
  expect(new Set(hashes).size).toBe(hashes.length);
});

test('a snapshot can be a Buffer at any offset, and is not kept by the space', () => {
  const space = spaceOf({ setup: ({ world }) => world.spawnMany(50, Mood()) });
  const bytes = Buffer.concat([Buffer.of(0), space.snapshot()]).subarray(1);
  const copy = createSpace(space.game, { snapshot: bytes });
  bytes.fill(0);
  expect(copy.hash()).toBe(space.hash());
});

describe('a save from version 1', () => {
  const Pet = (fields) => component('Pet', z.object(fields));
  const first = Pet({ name: z.string(), age: z.int() });
  const snapshot = spaceOf({
    model: [first],
    setup: ({ world }) => world.spawn(first({ name: 'Rex', age: 3 })),
  }).snapshot();
  const open = (definition) => createSpace(gameOf({ version: 3, ...definition }), { snapshot }).world;

  test('opens when fields have moved, widened or been added with a default', () => {
    const third = Pet({ tricks: z.array(z.string()).default(['sit']), age: z.float32(), name: z.string() });
    const Weather = state('Weather', z.object({ sunny: z.boolean().default(true) }));
    const world = open({ model: [third, Weather] });
    expect([world.get(1, third), world.get(Weather)]).toEqual([
      { name: 'Rex', age: 3, tricks: ['sit'] },
      { sunny: true },
    ]);
  });

  test('goes through each later migration in order', () => {
    const third = Pet({ months: z.int() });
    const migrations = {
      3(save) {
        save.entities[1].Pet = { months: save.entities[1].Pet.years * 12 };
        save.states.Score.points = save.spawn({ Tag: {}, $Parent: { entity: 1 } });
      },
      2({ entities: { 1: pet } }) {
        Object.assign(pet, { $Name: { name: pet.Pet.name }, Pet: { years: pet.Pet.age } });
      },
    };
    const world = open({ model: [third], migrations });
    expect(world.get(named('Rex'), third)).toEqual({ months: 36 });
    expect(world.children(1)).toEqual([world.get(Score).points]);
  });

  test.each([
    [{ model: [Pet({ name: z.string() })] }, 'Pet.age on entity 1 is not a field'],
    [
      { model: [Pet({ name: z.string(), age: z.int().max(2) })] },
      'Pet.age on entity 1 must be at most 2, got 3',
    ],
    [
      { model: [Pet({ name: z.string(), age: z.int(), legs: z.int() })] },
      'Pet.legs on entity 1 must be a number',
    ],
    [{}, 'the model has no component Pet'],
    [{ model: [state('Pet', first.schema)] }, 'the model has no component Pet'],
    [{ model: [first], tickRate: 30 }, 'its timers count 60 ticks a second, not 30'],
    [{ model: [first], name: 'chess' }, 'it is another game'],
    [
      { model: [first], migrations: { 2: (save) => (save.entities[9] = {}) } },
      'entity 9 was not made by save.spawn',
    ],
    [{ model: [first], migrations: { 2: (save) => save.no.such } }, "reading 'such'"],
  ])('or else fails and says why: %#', (definition, problem) => {
    const message = refusal(() => open(definition));
    expect(message).toMatch(
      /^incompatible-snapshot: A snapshot of "small" version 1 cannot open in "\w+" version 3: /,
    );
    expect(message).toContain(problem);
  });
});

test('a refused snapshot leaves the space as it was', () => {
  const space = spaceOf({ setup: ({ world }) => world.spawn(Tag()) });
  const hash = space.hash();
  const refused = (snapshot) => refusal(() => space.restore(snapshot));
  expect(refused(spaceOf({ version: 2 }).snapshot())).toContain('it is from a newer version');
  expect(refused(space.snapshot().with(4, 99))).toContain('This snapshot has format 99');
  expect(refused(space.snapshot().slice(0, -1))).toContain('cut short or altered');
  expect(refused(new TextEncoder().encode('{}'))).toBe('corrupt-data: This is not a gamespace snapshot');
  expect(refused(space.snapshot().buffer)).toBe(
    'invalid-argument: Expected bytes in a Uint8Array, got an ArrayBuffer',
  );
  expect(space.hash()).toBe(hash);
});
