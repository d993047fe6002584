import * as math from 'gamespace/math';
import { seeded } from './chance.ts';

const { easings, quat, vec3, ...scalars } = math;
const SAMPLES = 5000;
const EDGES = [
  0,
  -0,
  1,
  -1,
  0.5,
  2,
  Math.PI,
  Math.PI / 2,
  5e-324,
  1e-300,
  1e300,
  710,
  -746,
  Infinity,
  -Infinity,
  NaN,
];

/** The arguments of the functions that take more than numbers: a vector, a quaternion, a number or angles. */
const SIGNATURES = {
  vec3: {
    of: 'nnn',
    add: 'vv',
    subtract: 'vv',
    scale: 'vn',
    dot: 'vv',
    cross: 'vv',
    length: 'v',
    distance: 'vv',
    normalize: 'v',
    lerp: 'vvn',
    moveTowards: 'vvn',
  },
  quat: {
    fromAxisAngle: 'vn',
    fromAngles: 'a',
    fromAxes: 'vvv',
    facing: 'vv',
    multiply: 'qq',
    invert: 'q',
    dot: 'qq',
    normalize: 'q',
    rotate: 'qv',
    slerp: 'qqn',
  },
};

/** A digest of every bit of a function's results. Only NaN is left out, whose bits the language leaves open. */
function digest(run, signature) {
  const { next, between, pick } = seeded(4242);
  const n = () => between(-3, 3);
  const makers = {
    n,
    v: () => vec3.of(n(), n(), n()),
    q: () => quat.normalize({ x: n(), y: n(), z: n(), w: n() }),
    a: () => ({ yaw: n(), pitch: n(), roll: n() }),
    fraction: next,
    any: () => (next() < 0.1 ? pick(EDGES) : between(-1, 1) * pick([1e-8, 1, 1, 10, 700, 1e6, 1e15])),
  };
  const bits = new DataView(new ArrayBuffer(8));
  let hash = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const result = run(...Array.from(signature, (kind) => makers[kind]()));
    for (const number of typeof result === 'number' ? [result] : Object.values(result)) {
      bits.setFloat64(0, Number.isNaN(number) ? 12_345 : number);
      for (let byte = 0; byte < 8; byte++) hash = Math.imul(hash ^ bits.getUint8(byte), 16_777_619);
    }
  }
  return hash;
}

const digestsOf = (functions, signatureOf) =>
  Object.fromEntries(
    Object.entries(functions)
      .filter(([, run]) => typeof run === 'function')
      .map(([name, run]) => [name, digest(run, signatureOf(name))]),
  );

const anyNumbers = () => ['any', 'any', 'any'];
const listedIn = (group) => (name) => {
  if (name in SIGNATURES[group]) return SIGNATURES[group][name];
  throw new Error(`Add ${group}.${name} to SIGNATURES`);
};

/** Every function of gamespace/math. */
export const sweepMath = () => ({
  scalars: digestsOf(scalars, anyNumbers),
  easings: digestsOf(easings, () => ['fraction']),
  vec3: digestsOf(vec3, listedIn('vec3')),
  quat: digestsOf(quat, listedIn('quat')),
});

/** The engine's own functions, which do differ. */
export const sweepBuiltIns = () =>
  digestsOf({ sin: Math.sin, exp: Math.exp, pow: Math.pow, hypot: Math.hypot }, anyNumbers);
