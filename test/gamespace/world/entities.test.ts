import { expect, test } from 'vitest';
import * as z from 'zod';
import {
  child,
  command,
  component,
  entityRef,
  Name,
  named,
  on,
  Parent,
  prefab,
  slotOf,
  system,
  without,
} from 'gamespace';
import { afterTicks, collect, Mood, refusal, Score, spaceOf, Tag } from '../small-games.ts';

const Friend = component('Friend', z.object({ of: entityRef() }));

test('a despawned handle stays dead when its slot is used again', () => {
  let first, second;
  const { world } = afterTicks([
    ({ world }) => (first = world.spawn(Mood())),
    ({ world }) => {
      world.despawn(first);
      second = world.spawn(Mood());
      world.despawn(first);
      world.remove(first, Mood);
    },
  ]);
  expect(slotOf(second)).toBe(slotOf(first));
  expect([world.isAlive(first), world.has(first, Mood), world.tryGet(first, Mood)]).toEqual([
    false,
    false,
    undefined,
  ]);
  expect(world.query(Mood)).toEqual([second]);
  expect(refusal(() => world.get(first, Mood))).toMatch(/^no-such-entity: Entity 1 is not alive/);
});

test('handles stay distinct after a slot has been used thousands of times', () => {
  const handles = new Set();
  const { world } = afterTicks([
    ({ world }) => {
      for (let turn = 0; turn < 3000; turn++) {
        world.despawn(world.query());
        handles.add(world.spawn(Tag()));
      }
    },
  ]);
  expect(handles.size).toBe(3000);
  expect([...handles].filter((handle) => world.isAlive(handle))).toEqual([[...handles].at(-1)]);
});

test('a query is in slot order, and safe to loop over while spawning and despawning', () => {
  const { world } = afterTicks([
    ({ world }) => {
      world.spawnMany(4, Tag());
      world.despawn([3, 1]);
      for (const entity of world.query(Tag)) world.spawn(Tag(), entity === 2 && Mood());
    },
  ]);
  expect(world.query(Tag).map(slotOf)).toEqual([1, 2, 3, 4]);
  expect(world.query(Tag, without(Mood)).map(slotOf)).toEqual([2, 3, 4]);
  expect(slotOf(world.single(Mood))).toBe(1);
  expect(refusal(() => world.single(Tag, without(Mood)))).toBe(
    'not-single: Expected exactly one entity with Tag and no Mood, found 3',
  );
});

test('a name stands for its entity in calls, fields and commands, and is free once it is despawned', () => {
  const baker = named('baker');
  const Dismiss = command('Dismiss', z.object({ targets: z.array(entityRef()) }));
  const space = spaceOf({
    model: [Friend],
    setup({ world }) {
      world.spawn(baker, Mood());
      world.spawn(Friend({ of: baker }));
      world.edit(baker, Mood).courage = 1;
    },
    rules: [on(Dismiss, ({ world }, { targets }) => (targets[0] === 1 ? world.despawn(targets) : undefined))],
  });
  expect(space.world.get(baker, Mood).courage).toBe(1);
  const receipts = [1, 2].map(() => space.send(Dismiss({ targets: [baker] })));
  space.step();
  expect(receipts.map(({ reason }) => reason)).toEqual([undefined, 'no-such-entity']);
  expect(space.world.find(baker)).toBeUndefined();
  expect(space.world.get(2, Friend).of).toBe(1);
});

test('a record that looks like a name does not reach a handler as a handle', () => {
  const Note = command('Note', z.object({ notes: z.record(z.string(), z.string()) }));
  const space = spaceOf({ setup: ({ world }) => world.spawn(named('baker')), rules: [on(Note, () => {})] });
  const receipt = space.send(Note({ notes: { $named: 'baker' } }));
  space.step();
  expect(receipt.status).toBe('rejected');
});

test('later parts override the fields of a prefab', () => {
  const Pair = component('Pair', z.object({ a: z.int(), b: z.int() }));
  const Twin = prefab((a: number, self) => [Pair({ a, b: 2 }), child(named('shadow'), Friend({ of: self }))]);
  const { world } = afterTicks([({ world }) => world.spawn(Twin(1), Pair({ b: 9 }))], {
    model: [Pair, Friend],
  });
  expect(world.toJSON().entities).toEqual({
    1: { Pair: { a: 1, b: 9 } },
    2: { $Name: { name: 'shadow' }, $Parent: { entity: 1 }, Friend: { of: 1 } },
  });
});

test('more component types than a word has bits are all removed by a despawn', () => {
  const model = Array.from({ length: 100 }, (_, at) => component(`Tag${at}`));
  const space = afterTicks(
    [
      ({ world }) => world.spawn(model.map((type) => type())),
      ({ world }) => (world.despawn(1), world.spawn()),
    ],
    { model },
  );
  expect(Object.values(space.world.toJSON().entities)).toEqual([{}]);
});

test('a tick reports only what it changed', () => {
  const edit = system('edit', ({ world }) => {
    world.edit(1, Mood).courage = 0.5;
    world.edit(2, Mood).courage = 1;
    world.edit(Score);
    world.despawn(world.spawn(Tag()));
  });
  const space = spaceOf({ setup: ({ world }) => world.spawnMany(3, Mood(), Tag()), rules: [edit] });
  const changes = collect(space.changes$);
  space.advance({ ticks: 2 });
  expect(changes.map(({ tick, spawned, despawned }) => [tick, spawned.length + despawned.length])).toEqual([
    [1, 0],
    [2, 0],
  ]);
  expect(changes.map(({ tables }) => tables.map(({ type, entities }) => [type, ...entities]))).toEqual([
    [['Mood', 2]],
    [],
  ]);
});

test.each([
  [({ world }) => world.spawn(named('baker')), 'duplicate-name: Another entity is already named "baker"'],
  [({ world }) => world.get(named('miller'), Mood), 'no-such-entity: No entity is named "miller"'],
  [({ world }) => world.edit(1, Mood), 'missing-component: There is no Mood on entity "baker"'],
  [({ world }) => world.get(1, Score), 'It is a state: use world.get(Score)'],
  [({ world }) => world.get(Mood), 'invalid-argument: Expected a state, or an entity and a component'],
  [({ world }) => world.query(Score), 'invalid-argument: Score is a state'],
  [({ world }) => world.spawn(Mood), 'got Mood itself. Call it: Mood()'],
  [
    ({ world }) => world.spawn(Friend({ of: 1 })),
    "unknown-type: The component Friend is not in this game's model",
  ],
  [({ world }) => world.has(1, component('Mood')), 'The model has another type of that name'],
  [({ world }) => world.spawnMany(-1), 'invalid-argument: spawnMany needs a count'],
  [({ world }) => world.spawnMany(0, child()), 'invalid-argument: spawnMany takes only component values'],
  [({ world }) => world.edit(1, Name), 'read-only: Name cannot be changed in place'],
  [
    ({ world }) => world.add(1, Parent({ entity: 1 })),
    'parent-cycle: The parent of entity "baker" cannot be',
  ],
  [({ world }) => world.add(2, Parent({ entity: 9 })), 'cannot be entity 9, which is not alive'],
  [
    ({ world }) => world.spawn(Mood({ curage: 1 })),
    'Mood.curage on entity 3 is not a field: the fields are courage',
  ],
])('a mistake names its cause: %#', (mistake, expected) => {
  const message = refusal(() => afterTicks([({ world }) => world.spawn(named('baker'), child()), mistake]));
  expect(message).toContain(expected);
  expect(message).toMatch(/\(rule "step"\)$/);
});
