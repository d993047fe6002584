import assert from 'node:assert/strict';

// What every contender is given to do, and the results that it must come to. Positions and
// velocities are 64-bit on every side, as koota has nothing else, and are chosen to add up exactly.

export const DT = 1 / 64;
export const VELOCITY = { x: 1, y: 2, z: -0.5 };
const STEP = (VELOCITY.x + VELOCITY.y + VELOCITY.z) * DT;

/** Where an entity starts. */
export const startOf = (index) => ({ x: index + 0.5, y: 0.25, z: 0.75 });

const FIELD_TYPES = ['float64', 'float32', 'integer', 'boolean', 'string'];
const INITIAL = { float64: 0.5, float32: 0.5, integer: 0, boolean: true, string: 'text' };

function kindAt(index) {
  const extras = Array.from({ length: index % 5 }, (_, at) => [
    `field${index}_${at}`,
    FIELD_TYPES[(index + at * 2) % 5],
  ]);
  const fields =
    index % 6 === 0
      ? [...(index % 12 === 0 ? 'xyz' : 'xyzw')].map((key) => [key, 'float32'])
      : [[`count${index}`, FIELD_TYPES[index % 3]], ...extras];
  const initial = Object.fromEntries(fields.map(([key, type]) => [key, INITIAL[type]]));
  return { name: `Kind${index}`, fields, initial, counter: fields[0][0] };
}

/**
 * 24 more component types, each of its own shape, so that a library's call sites see as many as in
 * a game. Each world has {@link PER_KIND} entities of each, and a stir adds one to each `counter`.
 */
export const KINDS = Array.from({ length: 24 }, (_, index) => kindAt(index));
export const PER_KIND = 2;
/** How many entities the second world moves or spawns. */
export const SECOND_COUNT = 100;

/** An object with a value for each field of a kind. */
export function mapFields({ fields }, valueFor) {
  return Object.fromEntries(fields.map(([key, type]) => [key, valueFor(type)]));
}

/** `countersOf(index)` lists the counter of each entity of that kind. */
export function checkKinds(stirs, countersOf) {
  KINDS.forEach(({ initial, counter }, index) => {
    assert.deepEqual([...countersOf(index)], Array(PER_KIND).fill(initial[counter] + stirs));
  });
}

/** Every `stride`th entity has moved `runs` times, and no other has. */
export function checkPositions(positions, { count, stride = 1 }, runs) {
  assert.equal(positions.length, count);
  positions.forEach(({ x, y, z }, index) => {
    const [start, time] = [startOf(index), index % stride === 0 ? runs * DT : 0];
    assert.equal(x, start.x + VELOCITY.x * time);
    assert.equal(y, start.y + VELOCITY.y * time);
    assert.equal(z, start.z + VELOCITY.z * time);
  });
}

/** The positions in some columns. */
export function positionsAt({ x, y, z }, indices) {
  return Array.from(indices, (at) => ({ x: x[at], y: y[at], z: z[at] }));
}

/** Stands for a renderer: it reads each position that it is told of. */
export class Listener {
  count = 0;
  sum = 0;

  hear(x, y, z) {
    this.count++;
    this.sum += x + y + z;
  }

  check({ count, stride = 1 }, runs) {
    const movers = count / stride;
    let atStart = 0;
    for (let index = 0; index < count; index += stride) {
      const { x, y, z } = startOf(index);
      atStart += x + y + z;
    }
    assert.equal(this.count, movers * runs);
    assert.equal(this.sum, atStart * runs + (movers * STEP * runs * (runs + 1)) / 2);
  }
}

/** Commands take turns among the first few entities, and each pushes its target along x. */
export const PIECES = 8;

export function checkPushes(positions, pushes, distance) {
  assert.ok(positions.length >= PIECES);
  positions.forEach(({ x }, index) => {
    const turns = index < PIECES ? Math.ceil((pushes - index) / PIECES) : 0;
    assert.equal(x, startOf(index).x + turns * distance);
  });
}
