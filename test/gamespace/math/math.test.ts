import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import * as math from 'gamespace/math';
import { quat, vec3 } from 'gamespace/math';

/** Evenly spread but irregular, and made with exact operations only. */
const spread = (low, high, step = 0.6180339887498949) =>
  Array.from({ length: 20_000 }, (_, at) => low + (high - low) * ((at * step) % 1));
const singles = (...lists) => lists.flat().map((x) => [x]);
const pairs = (first, second) =>
  spread(...first).map((x, at) => [x, second[0] + (second[1] - second[0]) * ((at * 0.7548776662466927) % 1)]);
const magnitudes = Array.from({ length: 600 }, (_, at) => Number(`1.37e${at - 300}`));
const angles = singles(spread(-7, 7), spread(-1e6, 1e6), magnitudes.slice(0, 300));

const cases = {
  sin: [angles, 1e-15],
  cos: [angles, 1e-15],
  tan: [angles, 1e-15],
  asin: [singles(spread(-1, 1)), 2e-15],
  acos: [singles(spread(-1, 1)), 2e-15],
  atan: [singles(spread(-9, 9), magnitudes), 2e-15],
  atan2: [pairs([-9, 9], [-9, 9]), 2e-15],
  exp: [singles(spread(-1, 1), spread(-700, 709)), 1e-15],
  log: [singles(spread(0.5, 2), magnitudes), 1e-15],
  hypot: [pairs([-9, 9], [-1e3, 1e3]), 1e-15],
  pow: [
    [...pairs([0.01, 100], [-10, 10]), ...pairs([-9, 9], [-30, 30]).map(([x, y]) => [x, Math.round(y)])],
    2e-14,
  ],
};

test.each(Object.entries(cases))('%s is close to that of Math', (name, [inputs, tolerance]) => {
  const errors = inputs.map(
    (input) => Math.abs(math[name](...input) - Math[name](...input)) / (Math.abs(Math[name](...input)) || 1),
  );
  expect(errors.reduce((worst, error) => Math.max(worst, error))).toBeLessThan(tolerance);
});

test.each(Object.keys(cases))('%s agrees with Math on zeros, ones, infinities and NaN', (name) => {
  const special = [0, 1, -1, 2, -2, 0.5, -0.5, Infinity, -Infinity, NaN];
  const inputs =
    Math[name].length === 1 ? singles(special) : special.flatMap((x) => special.map((y) => [x, y]));
  const results = (run) => inputs.map((input) => `${input}: ${run(...input).toPrecision(12)}`);
  // Math.hypot lets an infinity hide a NaN, and a sum of squares does not.
  const reference = name === 'hypot' ? (x, y) => Math.sqrt(x * x + y * y) : Math[name];
  expect(results(math[name])).toEqual(results(reference));
});

test('results keep their exact bits, as saves and replays depend on them', () => {
  const digestOf = (values) =>
    createHash('sha256').update(Float64Array.from(values)).digest('hex').slice(0, 16);
  const digests = Object.entries(cases).map(([name, [inputs]]) => [
    name,
    digestOf(inputs.map((input) => math[name](...input))),
  ]);
  expect(Object.fromEntries(digests)).toMatchInlineSnapshot(`
    {
      "acos": "61c3084828156a91",
      "asin": "736a3eea15fdab11",
      "atan": "9bc8955e622babcd",
      "atan2": "608ef10eba8675c9",
      "cos": "9a794ed5d2b5537a",
      "exp": "694153e15b115649",
      "hypot": "7e237e6643e30572",
      "log": "d1315bb53eb99d73",
      "pow": "7b5216a2db71f62b",
      "sin": "dfd6261f869b3207",
      "tan": "3ea4dfa6f24e1e92",
    }
  `);
});

test('the sine of a huge angle is still a sine', () => {
  for (const angle of magnitudes) expect(math.sin(angle) ** 2 + math.cos(angle) ** 2).toBeCloseTo(1, 14);
});

const expectNear = (actual, expected) => expect(vec3.distance(actual, expected)).toBeLessThan(1e-12);
const quarter = math.radians(90);

describe('rotations', () => {
  test('are right-handed, and compose as matrices do', () => {
    const [yaw, pitch] = [quat.fromAngles({ yaw: quarter }), quat.fromAxisAngle(vec3.of(2, 0, 0), quarter)];
    expectNear(quat.rotate(yaw, vec3.forward), vec3.of(-1, 0, 0));
    expectNear(quat.rotate(pitch, vec3.forward), vec3.up);
    expectNear(quat.rotate(quat.multiply(yaw, pitch), vec3.up), vec3.of(1, 0, 0));
    expectNear(quat.rotate(quat.fromAngles({ yaw: quarter, pitch: quarter }), vec3.up), vec3.of(1, 0, 0));
    expectNear(quat.rotate(quat.multiply(quat.invert(yaw), yaw), vec3.forward), vec3.forward);
  });

  test('face any direction, also straight up, down and back, and stay level', () => {
    const steps = [-1, 0, 2];
    for (const direction of steps.flatMap((x) => steps.flatMap((y) => steps.map((z) => vec3.of(x, y, z))))) {
      const rotation = quat.facing(direction);
      expectNear(
        quat.rotate(rotation, vec3.forward),
        vec3.length(direction) ? vec3.normalize(direction) : vec3.forward,
      );
      expect(quat.rotate(rotation, vec3.of(1, 0, 0)).y).toBeCloseTo(0, 12);
    }
  });

  test('blend the shorter way round, at an even speed', () => {
    const yawed = (degrees) => quat.fromAngles({ yaw: math.radians(degrees) });
    expect(Math.abs(quat.dot(quat.slerp(yawed(10), yawed(330), 0.25), yawed(0)))).toBeCloseTo(1, 14);
    expect(quat.dot(quat.slerp(yawed(10), yawed(10), 0.3), yawed(10))).toBeCloseTo(1, 14);
  });
});

test('moveTowards stops at its goal, and the zero vector has no direction', () => {
  expect(vec3.moveTowards(vec3.zero, vec3.of(0, 3, 4), 2.5)).toEqual({ x: 0, y: 1.5, z: 2 });
  expect(vec3.moveTowards(vec3.zero, vec3.of(0, 3, 4), 9)).toEqual({ x: 0, y: 3, z: 4 });
  expect(vec3.normalize(vec3.zero)).toEqual(vec3.zero);
  expect([math.clamp(5, 0, 1), math.lerp(2, 4, 0.25), math.degrees(Math.PI)]).toEqual([1, 2.5, 180]);
});
