import { expect, test } from 'vitest';
import * as z from 'zod';
import {
  child,
  command,
  createSpace,
  input,
  Join,
  Leave,
  on,
  Pause,
  Player,
  playerEntity,
  SwapRules,
  system,
} from 'gamespace';
import { collect, gameOf, refusal, spaceOf, Tag } from '../small-games.ts';

const Stick = input('Stick', z.object({ x: z.number().min(-1).max(1).default(0) }), { roles: ['player'] });
const Wave = command('Wave', undefined, { roles: ['player'] });
const Cheat = command('Cheat');
const join = (space, ...players) => {
  for (const [id, role] of players) space.send(Join({ id, role }));
  space.step();
};

test('a command is open only to the host and the roles that it lists', () => {
  const space = createSpace(gameOf({ model: [Stick], rules: [on(Wave, () => {}), on(Cheat, () => {})] }));
  join(space, ['ann', 'player'], ['bob', 'watcher']);
  const receipts = [
    [Wave(), 'ann', undefined],
    [Cheat(), undefined, undefined],
    [Wave(), 'bob', 'forbidden'],
    [Stick({ x: 1 }), 'bob', 'forbidden'],
    [Cheat(), 'ann', 'forbidden'],
    [Pause(), 'ann', 'forbidden'],
    [Join({ id: 'eve', role: 'admin' }), 'ann', 'forbidden'],
    [Leave({ id: 'bob' }), 'ann', 'forbidden'],
    [Wave(), 'eve', 'unknown-player'],
    [Cheat(), 'game', 'unknown-player'],
    [Join({ id: 'ann' }), undefined, 'id-taken'],
    [Join({ id: 'game' }), undefined, 'id-taken'],
  ].map(([message, player, reason]) => [space.send(message, { player }), reason]);
  space.step();
  expect(receipts.map(([{ reason }]) => reason)).toEqual(receipts.map(([, reason]) => reason));
});

test('a command carries its player, sequence number, tick and press', () => {
  const seen = [];
  const space = createSpace(gameOf({ rules: [on(Wave, ({ player, press }) => seen.push([player, press]))] }));
  join(space, ['ann', 'player']);
  const receipts = collect(space.commands$);
  const press = { at: 1200.5, shownAt: 300 };
  space.send(Wave(), { press });
  space.send({ ...Wave(), player: 'local' }, { player: 'ann' });
  space.step();
  expect(seen).toEqual([
    ['local', press],
    ['ann', undefined],
  ]);
  expect(receipts).toMatchObject([
    { type: 'Wave', player: 'local', sequence: 2, tick: 2, press },
    { type: 'Wave', player: 'ann', sequence: 3, tick: 2 },
  ]);
});

test('each player holds their own input until they send another, also across a snapshot', () => {
  const seen = [];
  const watch = system('watch', ({ input }) => seen.push([input(Stick).x, input(Stick, 'ann').x]));
  const space = createSpace(gameOf({ model: [Stick], rules: [watch] }));
  join(space, ['ann', 'player']);
  space.send(Stick({ x: 0.5 }));
  space.send(Stick({ x: 1 }));
  space.send(Stick({ x: -1 }), { player: 'ann' });
  space.step();
  space.restore(space.snapshot());
  space.step();
  space.send(Leave({ id: 'ann' }));
  space.step();
  expect(seen).toEqual([
    [0, 0],
    [1, -1],
    [1, -1],
    [1, 0],
  ]);
  expect(refusal(() => space.send(Stick({ x: 2 })))).toBe(
    'invalid-payload: Stick.x must be at most 1, got 2',
  );
});

test('a game can furnish or refuse a player who joins, and what they own leaves with them', () => {
  const welcome = on(Join, ({ world, reject }, { id }) =>
    world.query(Player).length > 1 ? reject('full') : world.add(playerEntity(world, id), child(Tag())),
  );
  const space = spaceOf({ rules: [welcome] });
  join(space, ['ann', 'player'], ['bob', 'player']);
  expect([space.world.query(Tag).length, playerEntity(space.world, 'bob')]).toEqual([1, undefined]);
  space.send(Leave({ id: 'ann' }));
  space.step();
  expect(space.world.query()).toEqual([]);
});

test('send refuses what is not a valid command, and copies what is', () => {
  const Buy = command('Buy', z.object({ items: z.array(z.int()) }));
  const bought = [];
  const space = spaceOf({ rules: [on(Buy, (_, { items }) => bought.push(...items))] });
  expect(refusal(() => space.send(Buy({ items: [1, 'a'] })))).toMatch(
    /^invalid-payload: Buy.items\[1\] is not valid/,
  );
  expect(refusal(() => space.send(Buy({ items: new Set() })))).toContain(
    'must be plain data that JSON can hold, got a Set',
  );
  expect(refusal(() => space.send({ type: 'Buy', payload: JSON.parse('{"__proto__":{}}') }))).toContain(
    '"__proto__"',
  );
  expect(refusal(() => space.send(Buy))).toContain('Call it: Buy(…)');
  expect(refusal(() => space.send(Wave()))).toMatch(/^unknown-type: .* Give it a handler/);
  expect(refusal(() => space.send(SwapRules({ rules: [] })))).toMatch(/^unknown-type/);
  expect(refusal(() => space.send({ type: 'Mood', payload: {} }))).toContain('got the component Mood');
  const items = [1];
  space.send(Buy({ items }));
  items.push(2);
  space.step();
  expect(bought).toEqual([1]);
});
