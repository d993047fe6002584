// Random moves, as data, that can be made in a real world and in the reference model alike.
import fc from 'fast-check';
import * as z from 'zod';
import {
  Audience,
  child,
  command,
  component,
  entityRef,
  event,
  Name,
  named,
  Parent,
  prefab,
  state,
} from 'gamespace';
import { vector } from 'gamespace/scene';

export const Body = component(
  'Body',
  z.object({
    position: vector(0),
    velocity: vector(0),
    mass: z.number().default(1),
    heat: z.float32().default(0.1),
    awake: z.boolean().default(true),
  }),
);
export const Bag = component(
  'Bag',
  z.object({
    label: z.string().default(''),
    items: z.array(z.number()).default([]),
    note: z.string().optional(),
    lid: z.object({ turns: z.int().default(0), marks: z.array(z.string()).default([]) }).prefault({}),
  }),
);
export const Link = component('Link', z.object({ to: entityRef() }));
export const Tag = component('Tag');
export const Weight = component('Weight', z.object({ heavy: z.boolean() }));
const Card = component('Card', z.object({ face: z.string() }), { visibleTo: ['dealer'] });
const Tally = state('Tally', z.object({ sum: z.number().default(0) }));
const Saw = event('Saw', z.object({ value: z.unknown() }));
export const Run = command('Run', z.object({ script: z.int() }));
export const model = [Body, Bag, Link, Tag, Weight, Card, Tally, Saw];

const Crate = prefab((mass: number, self) => [
  Body({ mass, position: { y: 0.1 } }),
  child(Link({ to: self }), Tag(), child(Bag({ label: 'inner' }))),
]);
const kinds = [Body, Bag, Link, Tag, Card, Name, Parent, Audience];

/** Runs `act` on one of the entities that match, if any do. */
function withOne(world, index, terms, act) {
  const matches = world.query(...terms);
  if (matches.length > 0) act(matches[index % matches.length]);
}
const onAny =
  (act, ...terms) =>
  (context, move) =>
    withOne(context.world, move.a, terms, (entity) => act(context, entity, move));
const onPair = (act, ...terms) =>
  onAny(
    (context, entity, move) =>
      withOne(context.world, move.b, terms, (other) => act(context.world, entity, other)),
    ...terms,
  );

/** Moves that touch no row of Body or Bag, so a rule can mix them with column writes. */
const structural = {
  despawn: onAny(({ world }, entity) => world.despawn(entity)),
  despawnSeveral: ({ world }, { a }) => world.despawn(world.query(Tag).filter((_, at) => at % 3 === a % 3)),
  remove: onAny(({ world }, entity, { b }) => world.remove(entity, kinds[b % kinds.length])),
  tag: onAny(({ world }, entity) => world.add(entity, Tag())),
  name: onAny(({ world }, entity, { b }) => world.add(entity, named(`n${b % 12}`))),
  reparent: onPair(
    (world, entity, other) => entity !== other && world.add(entity, Parent({ entity: other })),
  ),
  link: onPair((world, entity, to) => world.set(entity, Link, { to })),
  deal: onAny(({ world }, entity, { text }) => world.set(entity, Card, { face: text })),
  restrict: onAny(({ world }, entity, { b }) =>
    world.add(entity, Audience([{}, { players: ['ann'] }, { roles: ['dealer'] }][b % 3])),
  ),
  draw: ({ world, random }) => void (world.edit(Tally).sum += random.next()),
  wait: ({ after }, { a, b }) => after({ ticks: a % 4 }, Run({ script: b })),
  follow: onAny(
    ({ world, emit }, entity) => emit(Saw({ value: world.isAlive(world.get(entity, Link).to) })),
    Link,
  ),
  survey: onAny(({ world, emit }, entity, { b }) =>
    emit(
      Saw({ value: [world.children(entity), world.query(Body, Tag), world.find(named(`n${b % 12}`)) ?? 0] }),
    ),
  ),
};

const rows = {
  spawn: ({ world }, { x, text }) =>
    world.spawn(Body({ mass: x, heat: x }), Bag({ label: text, items: [x] })),
  spawnBare: ({ world }) => world.spawn(),
  spawnMany: ({ world }, { a, x }) =>
    world.spawnMany(a % 5 === 0 ? 40 : a % 5, Body({ heat: x }), Bag(), Tag()),
  spawnPrefab: ({ world }, { x }) => world.spawn(Crate(x), Body({ position: { x } })),
  addBody: onAny(({ world }, entity, { x }) => world.add(entity, Body({ velocity: { z: x } }))),
  addBag: onAny(({ world }, entity, { text }) => world.add(entity, Bag({ note: text }))),
  setBody: onAny(({ world }, entity, { x }) => world.set(entity, Body, { position: { y: x }, mass: x })),
  setBag: onAny(({ world }, entity, { x, text }) =>
    world.set(entity, Bag, { items: [x], lid: { marks: [text] } }),
  ),
  nudge: onAny(({ world }, entity, { x }) => void (world.edit(entity, Body).position.x += x), Body),
  assign: onAny(
    ({ world }, entity, { x }) => Object.assign(world.edit(entity, Body), { mass: x, heat: x }),
    Body,
  ),
  toggle: onAny(
    ({ world }, entity) => void (world.edit(entity, Body).awake = !world.get(entity, Body).awake),
    Body,
  ),
  touch: onAny(({ world }, entity) => world.edit(entity, Bag), Bag),
  replace: onAny(
    ({ world }, entity, { x }) => void (world.edit(entity, Body).velocity = { z: x, y: -0, x }),
    Body,
  ),
  alias: onPair((world, a, b) => void (world.edit(a, Body).position = world.edit(b, Body).velocity), Body),
  aliasList: onPair((world, a, b) => void (world.edit(a, Bag).items = world.edit(b, Bag).items), Bag),
  swap: onPair((world, a, b) => {
    const [first, second] = [world.edit(a, Bag), world.edit(b, Bag)];
    [first.lid, second.lid] = [second.lid, first.lid];
  }, Bag),
  copy: onPair((world, a, b) => void (world.edit(a, Body).mass = world.get(b, Body).position.x), Body),
  push: onAny(({ world }, entity, { x }) => world.edit(entity, Bag).items.push(x), Bag),
  mark: onAny(({ world }, entity, { text }) => world.edit(entity, Bag).lid.marks.unshift(text), Bag),
  note: onAny(({ world }, entity, { text }) => void (world.edit(entity, Bag).note = text || undefined), Bag),
  unnote: onAny(({ world }, entity) => delete world.edit(entity, Bag).note, Bag),
  moveAll({ world }, { x }) {
    for (const entity of world.query(Body)) world.edit(entity, Body).position.z += x;
  },
  look: onAny(({ world, emit }, entity) =>
    emit(Saw({ value: [world.tryGet(entity, Body) ?? null, world.tryGet(entity, Bag) ?? null] })),
  ),
};

const columns = {
  heatUp({ world }, { a, x }) {
    const { slots, write } = a % 2 ? world.columns(Body, Tag) : world.columns(Body);
    const { heat, position } = write(Body, 'heat', 'position');
    for (const slot of slots) {
      heat[slot] = x;
      position.y[slot] *= -0.3;
    }
  },
  relabel({ world }, { x, text }) {
    const { slots, write } = world.columns(Bag);
    const { label, items } = write(Bag);
    for (const slot of slots.filter((_, at) => at % 2 === 0)) [label[slot], items[slot]] = [text, [x]];
  },
};

const moves = { ...structural, ...rows, ...columns };

/** Makes a script's moves, and then ends as the script says. */
export function perform(script, context) {
  for (const move of script.moves) moves[move.kind](context, move);
  if (script.ending === 'reject') context.reject?.('no');
  if (script.ending === 'throw') throw new Error('as scripted');
  if (script.ending === 'breach') context.world.edit(Tally).sum = NaN;
}

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([value, weight]) => ({ weight, arbitrary: fc.constant(value) })));
const movesOf = (...names) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...names),
      a: fc.nat(200),
      b: fc.nat(200),
      x: fc.oneof(
        fc.constantFrom(0, -0, 1, 0.1, -1e-60, 16777217),
        fc.double({ min: -9, max: 9, noNaN: true }),
      ),
      text: fc.constantFrom('', 'a', 'b', 'Zoë 右手', '\ud800'),
    }),
    { maxLength: 8 },
  );
const script = fc.record({
  moves: fc.oneof(
    { weight: 4, arbitrary: movesOf(...Object.keys({ ...structural, ...rows })) },
    { weight: 1, arbitrary: movesOf('spawn', 'spawnPrefab', 'reparent', 'restrict', 'deal', 'remove') },
    { weight: 1, arbitrary: movesOf(...Object.keys(structural), 'heatUp', 'heatUp', 'relabel', 'relabel') },
  ),
  ending: weighted({ accept: 30, reject: 7, throw: 2, breach: 1 }),
});
const scriptNumber = fc.nat(200);

/** Some scripts, and for each tick the ones that commands and the two systems run. */
export const plays = fc.record({
  scripts: fc.array(script, { minLength: 12, maxLength: 24 }),
  ticks: fc.array(
    fc.record({
      before: weighted({ nothing: 24, save: 3, load: 2, pause: 1, resume: 3 }),
      commands: fc.array(scriptNumber, { maxLength: 3 }),
      systems: fc.array(scriptNumber, { maxLength: 2 }),
    }),
    { minLength: 6, maxLength: 20 },
  ),
});
