// JavaScript engines agree exactly on + - * / and sqrt, and on little else. Everything here is built
// from those, so a rule gets the same bits on every engine.

const HALF_PI = Math.PI / 2;
// π/2 in three parts. The first two have 33 bits, so their products with a quadrant count are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_MIDDLE = 6.077100506303966e-11;
const HALF_PI_LOW = 2.0222662487959506e-21;
const LARGEST_EXACT_ANGLE = 1e6;

/** The Taylor series of sine, for |x| ≤ π/4. */
function sineNearZero(x: number): number {
  const xx = x * x;
  const tail =
    1 / 362880 +
    xx * (-1 / 39916800 + xx * (1 / 6227020800 + xx * (-1 / 1307674368000 + xx / 355687428096000)));
  return x + x * xx * (-1 / 6 + xx * (1 / 120 + xx * (-1 / 5040 + xx * tail)));
}

/** The Taylor series of cosine, for |x| ≤ π/4. */
function cosineNearZero(x: number): number {
  const xx = x * x;
  const tail = -1 / 3628800 + xx * (1 / 479001600 + xx * (-1 / 87178291200 + xx * (1 / 20922789888000)));
  return 1 + xx * (-1 / 2 + xx * (1 / 24 + xx * (-1 / 720 + xx * (1 / 40320 + xx * tail))));
}

function sineAfterQuarterTurns(angle: number, quarterTurns: number): number {
  if (Math.abs(angle) > LARGEST_EXACT_ANGLE) angle %= 4 * HALF_PI;
  const quadrants = Math.floor(angle / HALF_PI + 0.5);
  const rest = angle - quadrants * HALF_PI_HIGH - quadrants * HALF_PI_MIDDLE - quadrants * HALF_PI_LOW;
  const quadrant = quadrants + quarterTurns;
  const value = quadrant & 1 ? cosineNearZero(rest) : sineNearZero(rest);
  return quadrant & 2 ? -value : value;
}

/** The sine of an angle in radians. */
export function sin(angle: number): number {
  return sineAfterQuarterTurns(angle, 0);
}

/** The cosine of an angle in radians. */
export function cos(angle: number): number {
  return sineAfterQuarterTurns(angle, 1);
}

/** The tangent of an angle in radians. */
export function tan(angle: number): number {
  return sin(angle) / cos(angle);
}

/** The angle in radians whose tangent is `x`. */
export function atan(x: number): number {
  if (Math.abs(x) > 1) return Math.sign(x) * HALF_PI - atan(1 / x);
  // Halving the angle twice brings its tangent below 0.2, where the series converges quickly.
  const half = x / (1 + Math.sqrt(1 + x * x));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let odd = 23; odd >= 1; odd -= 2) series = 1 / odd - quarter * quarter * series;
  return 4 * quarter * series;
}

/** The angle in radians from the +X axis to the point (x, y), between −π and π. */
export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);
  const slope = y === 0 ? 0 : Math.abs(y) === Math.abs(x) ? 1 : Math.abs(y / x);
  const angle = isNegative(x) ? Math.PI - atan(slope) : atan(slope);
  return isNegative(y) ? -angle : angle;
}

/** The angle in radians whose sine is `x`. */
export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + x)));
}

/** The angle in radians whose cosine is `x`. */
export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + x)), x);
}

/** Converts degrees to radians. */
export function radians(angleInDegrees: number): number {
  return (angleInDegrees / 180) * Math.PI;
}

/** Converts radians to degrees. */
export function degrees(angleInRadians: number): number {
  return (angleInRadians / Math.PI) * 180;
}
