import assert from 'node:assert/strict';
import { System, Type, World } from '@lastolivegames/becsy/lib/perf.js';
import {
  checkKinds,
  checkPositions,
  KINDS,
  mapFields,
  PER_KIND,
  SECOND_COUNT,
  startOf,
  VELOCITY,
} from '../workload.js';

const TYPES = {
  float64: Type.float64,
  float32: Type.float32,
  integer: Type.int32,
  boolean: Type.boolean,
  string: Type.dynamicString(8),
};

const componentOf = (name, schema) => Object.assign({ [name]: class {} }[name], { schema });

/** A world that spawns a wave in one frame and despawns it in the next. Worlds cannot share types. */
async function waveWorld(count, stirsKinds) {
  const vector = () => ({ x: Type.float64, y: Type.float64, z: Type.float64 });
  const [Position, Velocity] = [componentOf('Position', vector()), componentOf('Velocity', vector())];
  const kinds = KINDS.map((kind) =>
    componentOf(
      kind.name,
      mapFields(kind, (type) => TYPES[type]),
    ),
  );
  const probe = { despawned: 0 };
  const positionOf = (entity) => {
    const { x, y, z } = entity.read(Position);
    return { x, y, z };
  };

  class TurnOver extends System {
    movers = this.query((query) => query.current.with(Position, Velocity).write);

    execute() {
      const entities = this.movers.current;
      probe.positions?.push(...entities.map(positionOf));
      if (entities.length === 0) {
        for (let index = 0; index < count; index++)
          this.createEntity(Position, startOf(index), Velocity, VELOCITY);
      }
      probe.despawned += entities.length;
      for (let index = 0; index < entities.length; index++) entities[index].delete();
    }
  }

  class Stir extends System {
    byKind = kinds.map((Kind) => this.query((query) => query.current.with(Kind).write));

    execute() {
      probe.counters = KINDS.map(({ counter, initial }, at) =>
        this.byKind[at].current.map((entity) => {
          const value = entity.read(kinds[at])[counter] + 1;
          entity.delete();
          this.createEntity(kinds[at], { ...initial, [counter]: value });
          return value;
        }),
      );
    }
  }

  // Despawned entities keep their ids for two more frames.
  const maxEntities = 4 * (count + KINDS.length * PER_KIND);
  const world = await World.create({
    defs: [Position, Velocity, kinds, TurnOver, stirsKinds ? [Stir] : []],
    maxEntities,
    maxLimboComponents: maxEntities * 3,
    maxShapeChangesPerFrame: maxEntities * 3,
    defaultComponentStorage: 'sparse',
  });
  KINDS.forEach(({ initial }, at) => {
    for (let made = 0; made < PER_KIND; made++) world.createEntity(kinds[at], initial);
  });
  return { world, probe };
}

export async function spawning({ count }) {
  const [{ world, probe }, second] = [await waveWorld(count, false), await waveWorld(SECOND_COUNT, true)];
  return {
    async run() {
      await world.execute();
      await world.execute();
    },
    stir: () => second.world.execute(),
    async check({ runs, stirs }) {
      assert.equal(probe.despawned, runs * count);
      probe.positions = [];
      await this.run();
      checkPositions(
        probe.positions.sort((a, b) => a.x - b.x),
        { count },
        0,
      );
      checkKinds(stirs, (at) => second.probe.counters[at]);
    },
  };
}
