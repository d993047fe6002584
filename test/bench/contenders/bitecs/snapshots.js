import assert from 'node:assert/strict';
import { addComponent, addEntity, getAllEntities, query, resetWorld } from 'bitecs';
import { createSoADeserializer, createSoASerializer } from 'bitecs/serialization';
import { checkPositions, positionsAt, SECOND_COUNT } from '../workload.js';
import { checkKindsIn, emptyWorld, twoWorlds } from './worlds.js';

/**
 * One serializer for each set of components that entities have. `createSnapshotSerializer` is
 * slower, even when it is split up in the same way and given a buffer of just the right size.
 */
function codecFor(world, count) {
  const buffer = new ArrayBuffer(64 * count + 4096);
  const groups = [...world.kinds.map((kind) => [kind]), [world.Position, world.Velocity]];
  const writers = groups.map((group) => createSoASerializer(group, { buffer }));
  const readers = groups.map((group) => createSoADeserializer(group));
  return {
    save: () =>
      groups.map((group, at) => {
        const entities = query(world, group);
        return { count: entities.length, values: writers[at](entities) };
      }),
    /** Entities are added in their first order, so they get their old ids and need no mapping. */
    load(packets) {
      resetWorld(world);
      packets.forEach(({ count, values }, at) => {
        for (let made = 0; made < count; made++) {
          const entity = addEntity(world);
          for (const component of groups[at]) addComponent(world, entity, component);
        }
        readers[at](values);
      });
    },
  };
}

export function snapshots(options) {
  const { world, second, stir } = twoWorlds(options);
  const copy = emptyWorld(options.count);
  const [original, restored] = [world, copy].map((each) => codecFor(each, options.count));
  const stirred = codecFor(second, SECOND_COUNT);
  let packets = original.save();
  const save = () => (packets = original.save());
  const load = () => restored.load(packets);
  return {
    run: options.restore ? load : save,
    stir() {
      stir();
      stirred.save();
    },
    check({ stirs }) {
      if (!options.restore) load();
      checkPositions(positionsAt(copy.Position, query(copy, [copy.Position, copy.Velocity])), options, 0);
      assert.deepEqual(copy.Velocity, world.Velocity);
      assert.equal(getAllEntities(copy).length, getAllEntities(world).length);
      checkKindsIn(copy, 0);
      checkKindsIn(second, stirs);
    },
  };
}
