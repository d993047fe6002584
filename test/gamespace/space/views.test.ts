import { expect, test } from 'vitest';
import * as z from 'zod';
import {
  Audience,
  changesOf,
  child,
  command,
  component,
  createMirror,
  encodeChanges,
  event,
  filterChanges,
  follow,
  named,
  on,
  Parent,
  seenBy,
  state,
  system,
} from 'gamespace';
import { collect, gameOf, Mood, refusal, spaceOf, Tag } from '../small-games.ts';

test('a secret planted in hidden state is in no byte that another player is sent', () => {
  const [text, number] = ['SECRET', 1234.56789];
  const fields = z.object({ text: z.string().default(text), number: z.number().default(number) });
  const forHost = { visibleTo: ['host'] };
  const [Note, Key, Plan] = [
    component('Note', fields),
    component('Key', fields, forHost),
    state('Plan', fields, forHost),
  ];
  const [Role, Told, Tell] = [
    component(`${text} role`),
    event('Told', fields, forHost),
    command('Tell', fields),
  ];
  const forAnn = Audience({ players: ['ann'] });
  const steps = [
    ({ world }) => [
      world.spawn(named('hand'), forAnn, Note(), child(named(text), child(Note()))),
      world.spawnMany(3, Tag()),
    ],
    ({ world, emit, after }) => [
      world.add(world.query(Tag)[0], Key()),
      emit(Told()),
      after({ seconds: 1 }, Tell()),
    ],
    ({ world }) => world.add(world.query(Tag)[1], Note(), Role(), forAnn),
    ({ world }) => world.add(world.query(Tag)[2], Note(), Role(), Parent({ entity: named('hand') })),
    ({ world }) => [
      world.set(named('hand'), Note, { text: '', number: 0 }),
      world.despawn(world.children(named('hand'))),
    ],
    ({ world }) => world.remove(named('hand'), Audience),
  ];
  const space = spaceOf({
    model: [Note, Key, Plan, Role, Told],
    rules: [on(Tell, () => {}), system('step', (context) => steps[context.tick - 1](context))],
  });
  const listen = (viewer) => {
    const { changes$, events$ } = seenBy(space, viewer);
    const [changes, events] = [collect(changes$), collect(events$)];
    return () => Buffer.concat([...changes.map(encodeChanges), Buffer.from(JSON.stringify(events))]);
  };
  const insiders = [listen({ id: 'ann', role: 'player' }), listen({ id: 'cy', role: 'host' })];
  const outsiders = steps.map(() => {
    const joiner = listen({ id: 'bob', role: 'player' });
    space.step();
    return joiner;
  });
  space.restore(space.snapshot());

  const leaks = (received) =>
    [text, Buffer.from(Float64Array.of(number).buffer)].map((secret) => received().includes(secret));
  for (const received of insiders) expect(leaks(received)).toEqual([true, true]);
  for (const received of outsiders) expect(leaks(received)).toEqual([false, false]);
});

const growing = {
  setup: ({ world }) => world.spawnMany(2, Mood(), Tag()),
  rules: [system('grow', ({ world }) => [(world.edit(2, Mood).courage = 1), world.despawn(1)])],
};

test('changesOf gives one type its changes as objects and as columns', () => {
  const space = spaceOf(growing);
  const changes = collect(space.changes$);
  space.advance({ ticks: 2 });
  const { entities, removed, columns, valueAt } = changesOf(changes[0], Mood);
  expect([[...entities], [...removed], [...columns.courage], valueAt(0)]).toEqual([
    [2],
    [1],
    [1],
    { courage: 1 },
  ]);
  expect(changesOf(changes[1], Mood)).toBeUndefined();
});

test('filtered changes give a mirror that part of the world', () => {
  const space = spaceOf(growing);
  const mirror = createMirror(space.game);
  const filter = { type: (id) => id === Mood.id, entity: (entity) => entity === 2 };
  follow(space).subscribe((changes) => mirror.apply(filterChanges(changes, filter)));
  space.step();
  expect([mirror.tick, mirror.world.toJSON()]).toEqual([
    1,
    { states: {}, entities: { 2: { Mood: { courage: 1 } } } },
  ]);
});

test('a mirror refuses the changes of another model, and has nowhere to send by default', () => {
  const mirror = createMirror(gameOf({ model: [component('Key', z.object({ cut: z.string() }))] }));
  const from = (type, value) =>
    spaceOf({ model: [type], setup: ({ world }) => world.spawn(type(value)) }).world.asChanges();
  expect(refusal(() => mirror.apply(from(component('Lock'))))).toMatch(
    /^corrupt-data: .*"Lock" is not in the game's model/,
  );
  expect(
    refusal(() => mirror.apply(from(component('Key', z.object({ cut: z.int() })), { cut: 1 }))),
  ).toContain('Key has other fields');
  expect(mirror.world.query()).toEqual([]);
  expect(refusal(() => mirror.send({ type: '$Pause', payload: {} }))).toMatch(/^read-only/);
});
