import assert from 'node:assert/strict';
import { changesOf, command, component, createSpace, defineGame, entityRef, on, system } from 'gamespace';
import { Transform } from 'gamespace/scene';
import * as z from 'zod';
import { checkKinds, KINDS, mapFields, PER_KIND, SECOND_COUNT, startOf, VELOCITY } from '../workload.js';

const SCHEMAS = {
  float64: z.number,
  float32: z.float32,
  integer: z.int,
  boolean: z.boolean,
  string: z.string,
};
const vector = () =>
  z.object({ x: z.number().default(0), y: z.number().default(0), z: z.number().default(0) });

export const Position = component('Position', vector());
export const Velocity = component('Velocity', vector());

const kinds = KINDS.map((kind) => ({
  ...kind,
  Type: component(kind.name, z.object(mapFields(kind, (type) => SCHEMAS[type]()))),
  Renew: command(`Renew${kind.name}`, z.object({ target: entityRef(), [kind.counter]: z.number() })),
}));

/** Each kind is spawned and despawned by a command, and written through `edit` and `columns`. */
const stirring = kinds.flatMap(({ name, initial, counter, Type, Renew }) => [
  on(Renew, ({ world }, payload) => {
    world.despawn(payload.target);
    world.spawn(Type({ ...initial, [counter]: payload[counter] }));
  }),
  system(`edit${name}`, ({ world }) => {
    for (const entity of world.query(Type)) world.edit(entity, Type)[counter] += 2;
  }),
  system(`columns${name}`, ({ world }) => {
    const { slots, write } = world.columns(Type);
    const counters = write(Type)[counter];
    for (const slot of slots) counters[slot] -= 1;
  }),
]);

const drift = system('drift', ({ world }) => {
  for (const entity of world.query(Transform)) world.edit(entity, Transform).position.y += 0.5;
});

function spaceOf(rules, count, stride) {
  const setup = ({ world }) => {
    for (const { Type, initial } of kinds) world.spawnMany(PER_KIND, Type(initial));
    for (let index = 0; index < count; index++)
      world.spawn(Position(startOf(index)), index % stride === 0 && Velocity(VELOCITY));
  };
  const model = [Position, Velocity, ...kinds.map(({ Type }) => Type)];
  const game = defineGame({ name: 'bench', version: 1, model, setup, rules });
  const arrange = ({ world }) => rules.includes(drift) && world.spawn(Transform());
  return createSpace(game, { strict: false, arrange });
}

export function positionsIn({ world }) {
  return world.query(Position).map((entity) => world.get(entity, Position));
}

export function checkKindsIn({ world }, stirs) {
  checkKinds(stirs, (index) => {
    const { Type, counter } = kinds[index];
    return world.query(Type).map((entity) => world.get(entity, Type)[counter]);
  });
}

/** The space to time, and a second that runs the same rules and stirs every kind. */
export function twoSpaces(rules, { count, stride = 1 }) {
  const second = spaceOf([...rules, ...stirring, drift], Math.min(count, SECOND_COUNT), stride);
  let heard = 0;
  second.changes$.subscribe((changes) => {
    for (const { Type } of kinds) heard += changesOf(changes, Type)?.entities.length ?? 0;
  });
  return {
    space: spaceOf(rules, count, stride),
    second,
    stir() {
      for (const { Type, Renew, counter } of kinds) {
        const [target] = second.world.query(Type);
        second.send(Renew({ target, [counter]: second.world.get(target, Type)[counter] }));
      }
      second.step();
    },
    checkStirs(stirs) {
      checkKindsIn(second, stirs);
      assert.ok(heard >= stirs * kinds.length * PER_KIND);
    },
  };
}
