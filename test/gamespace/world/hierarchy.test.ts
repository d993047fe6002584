import { expect, test } from 'vitest';
import { Audience, createMirror, createSpace, follow, Parent, seenBy, system } from 'gamespace';
import { afterTicks, collect, gameOf, refusal, spaceOf, Tag } from '../small-games.ts';

// Deep enough that recursion overflows the stack, and that quadratic work would take many minutes.
const DEPTH = 50_000;

const builds = {
  'from the top': (world) => {
    const chain = world.spawnMany(DEPTH, Tag());
    for (let at = 1; at < DEPTH; at++) world.add(chain[at], Parent({ entity: chain[at - 1] }));
  },
  'from the bottom, each child stored before its parent': (world) => {
    const chain = world.spawnMany(DEPTH, Tag());
    for (let at = 1; at < DEPTH; at++) world.add(chain[at - 1], Parent({ entity: chain[at] }));
  },
  'from links that already have a child': (world) => {
    let last = world.spawn(Tag());
    for (let at = 1; at < DEPTH; at++) {
      const link = world.spawn(Tag());
      world.spawn(Parent({ entity: link }));
      world.add(link, Parent({ entity: last }));
      last = link;
    }
  },
};

test.each(Object.entries(builds))(
  'a very deep chain built %s is saved, filtered and despawned',
  (_, build) => {
    const fell = system('fell', ({ world, tick }) => {
      const root = world.query(Tag).find((entity) => !world.has(entity, Parent));
      if (tick === 1) world.add(root, Audience());
      else world.despawn(root);
    });
    const original = spaceOf({ setup: ({ world }) => build(world), rules: [fell] }, { strict: false });
    const space = createSpace(original.game, { snapshot: original.snapshot(), strict: false });
    const migrated = createSpace(gameOf({ version: 2, migrations: { 2() {} } }), {
      snapshot: original.snapshot(),
    });
    expect([space.hash(), migrated.hash()]).toEqual([original.hash(), original.hash()]);

    const everyone = space.world.query();
    const mirror = createMirror(space.game);
    seenBy(space, { id: 'ann', role: 'player' }).changes$.subscribe(mirror.apply);
    expect(mirror.world.query().length).toBe(everyone.length);
    space.step();
    expect(mirror.world.query()).toEqual([]);

    const changes = collect(follow(space));
    space.step();
    expect([...changes[1].despawned].sort((a, b) => a - b).join()).toBe(everyone.join());
    expect(changes[1].tables.find(({ type }) => type === Tag.id).removed.length).toBe(DEPTH);
  },
);

test('a cycle is refused at any depth', () => {
  const close = ({ world }) => world.add(1, Parent({ entity: DEPTH }));
  expect(refusal(() => afterTicks([({ world }) => builds['from the top'](world), close]))).toMatch(
    /^parent-cycle/,
  );
});

test('a child that has moved to another parent outlives the first', () => {
  const { world } = afterTicks([
    ({ world }) => {
      const [first, second, moved, left] = world.spawnMany(4);
      for (const entity of [left, moved]) world.add(entity, Parent({ entity: first }));
      world.set(moved, Parent, { entity: second });
      world.despawn(first);
    },
  ]);
  expect([world.query(), world.children(2)]).toEqual([[2, 3], [3]]);
});
