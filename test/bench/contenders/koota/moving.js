import assert from 'node:assert/strict';
import { createQuery, createWorld, getStore, trait, unpackEntity } from 'koota';
import {
  checkKinds,
  checkPositions,
  DT,
  KINDS,
  Listener,
  PER_KIND,
  SECOND_COUNT,
  startOf,
  VELOCITY,
} from '../workload.js';

const kinds = KINDS.map((kind) => ({ ...kind, Type: trait(kind.initial) }));
/** The bits of an entity that index a store. */
const ID_MASK = unpackEntity(-1).entityId;

class Vector {
  constructor({ x, y, z }) {
    this.x = x;
    this.y = y;
    this.z = z;
  }
}

function filledWorld([Position, Velocity], count, stride) {
  const world = createWorld();
  for (const { Type } of kinds) for (let made = 0; made < PER_KIND; made++) world.spawn(Type);
  for (let index = 0; index < count; index++) {
    const entity = world.spawn(Position(new Vector(startOf(index))));
    if (index % stride === 0) entity.add(Velocity(new Vector(VELOCITY)));
  }
  return world;
}

function moving(traits, move, options) {
  const [Position] = traits;
  const { count, stride = 1, deliver } = options;
  const [world, second] = [count, SECOND_COUNT].map((size) => filledWorld(traits, size, stride));
  const listener = new Listener();
  let heard = 0;
  if (deliver) {
    const { x, y, z } = getStore(world, Position);
    world.onChange(Position, (entity) => {
      const id = entity & ID_MASK;
      listener.hear(x[id], y[id], z[id]);
    });
  }
  for (const { Type } of kinds) second.onChange(Type, () => heard++);
  return {
    run: () => move(world),
    stir() {
      for (const { Type, counter } of kinds) second.query(Type).updateEach(([value]) => value[counter]++);
      move(second);
    },
    check({ runs, stirs }) {
      const valuesOf = (from, Type) => Array.from(from.query(Type), (entity) => entity.get(Type));
      checkPositions(valuesOf(world, Position), options, runs);
      if (deliver) listener.check(options, runs);
      checkKinds(stirs, (at) => valuesOf(second, kinds[at].Type).map((value) => value[kinds[at].counter]));
      assert.equal(heard, stirs * kinds.length * PER_KIND);
    },
  };
}

function step([position, velocity]) {
  position.x += velocity.x * DT;
  position.y += velocity.y * DT;
  position.z += velocity.z * DT;
}

/** Traits that hold objects spare `updateEach` from copying each value out and back. */
export function updateEach(options) {
  const traits = [trait(() => new Vector(VELOCITY)), trait(() => new Vector(VELOCITY))];
  const movers = createQuery(...traits);
  return moving(
    traits,
    (world) => world.query(movers).updateEach(step, { changeDetection: 'never' }),
    options,
  );
}

/** Writing to the stores and calling `changed` delivers sooner than `updateEach` does. */
export function stores(options) {
  const [Position, Velocity] = [trait({ x: 0, y: 0, z: 0 }), trait({ x: 0, y: 0, z: 0 })];
  const movers = createQuery(Position, Velocity);
  const stepAll = ([{ x, y, z }, { x: speedX, y: speedY, z: speedZ }], entities) => {
    for (let index = 0; index < entities.length; index++) {
      const id = entities[index] & ID_MASK;
      x[id] += speedX[id] * DT;
      y[id] += speedY[id] * DT;
      z[id] += speedZ[id] * DT;
      entities[index].changed(Position);
    }
  };
  return moving([Position, Velocity], (world) => world.query(movers).useStores(stepAll), options);
}
