import { addComponent, addEntity, createWorld, observe, onSet, query, setComponent } from 'bitecs';
import { str } from 'bitecs/serialization';
import { checkKinds, KINDS, mapFields, PER_KIND, SECOND_COUNT, startOf, VELOCITY } from '../workload.js';

const ARRAYS = { float64: Float64Array, float32: Float32Array, integer: Int32Array, boolean: Uint8Array };
const KIND_CAPACITY = KINDS.length * PER_KIND + 1;

/** An empty world with columns of its own, and room for `count` entities besides those of the kinds. */
export function emptyWorld(count) {
  // Columns that start at the same offset in their pages evict each other from the cache.
  let offset = 0;
  const column = () => new Float64Array(KIND_CAPACITY + count + (offset += 24)).subarray(offset);
  const vector = () => ({ x: column(), y: column(), z: column() });
  const kinds = KINDS.map((kind) =>
    mapFields(kind, (type) => (type === 'string' ? str([]) : new ARRAYS[type](KIND_CAPACITY))),
  );
  return createWorld({ Position: vector(), Velocity: vector(), kinds });
}

function spawn(world, ...parts) {
  const entity = addEntity(world);
  for (const [component, value] of parts) {
    addComponent(world, entity, component);
    for (const key in value) component[key][entity] = value[key];
  }
}

function filledWorld(count, stride) {
  const world = emptyWorld(count);
  KINDS.forEach(({ initial }, index) => {
    for (let made = 0; made < PER_KIND; made++) spawn(world, [world.kinds[index], initial]);
  });
  for (let index = 0; index < count; index++) {
    const velocity = index % stride === 0 ? [[world.Velocity, VELOCITY]] : [];
    spawn(world, [world.Position, startOf(index)], ...velocity);
  }
  return world;
}

export function checkKindsIn(world, stirs) {
  checkKinds(stirs, (index) => {
    const component = world.kinds[index];
    return Array.from(query(world, [component]), (entity) => component[KINDS[index].counter][entity]);
  });
}

/** The world to time, and a second in which every kind is stirred. */
export function twoWorlds({ count, stride = 1 }) {
  const second = filledWorld(SECOND_COUNT, stride);
  const counters = KINDS.map(({ counter }, index) => second.kinds[index][counter]);
  second.kinds.forEach((component, index) => {
    observe(second, onSet(component), (entity, value) => void (counters[index][entity] = value));
  });
  return {
    world: filledWorld(count, stride),
    second,
    stir() {
      second.kinds.forEach((component, index) => {
        for (const entity of query(second, [component]))
          setComponent(second, entity, component, counters[index][entity] + 1);
      });
    },
  };
}
