// Built from + - * / and sqrt alone, for the reason given in trigonometry.ts.

// ln 2 in two parts. The first has 32 bits, so its product with an exponent is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
const TWO_TO_32 = 4294967296;

function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= base;
    base *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

/** e to the power `x`. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.floor(x / Math.LN2 + 0.5);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let series = 1;
  for (let term = 14; term >= 1; term--) series = 1 + (series * rest) / term;
  // Two steps, because 2 to the whole power can overflow where the result does not.
  const half = Math.trunc(doublings / 2);
  return series * wholePower(2, half) * wholePower(2, doublings - half);
}

/** The natural logarithm of `x`. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  let doublings = 0;
  for (; x > TWO_TO_32; doublings += 32) x /= TWO_TO_32;
  for (; x < 1 / TWO_TO_32; doublings -= 32) x *= TWO_TO_32;
  for (; x > Math.SQRT2; doublings++) x /= 2;
  for (; x < Math.SQRT1_2; doublings--) x *= 2;
  // ln x = 2 artanh((x − 1) / (x + 1))
  const ratio = (x - 1) / (x + 1);
  let series = 0;
  for (let odd = 23; odd >= 1; odd -= 2) series = 1 / odd + ratio * ratio * series;
  return doublings * LN2_HIGH + (2 * ratio * series + doublings * LN2_LOW);
}

/** `base` to the power `exponent`. Use it in place of the `**` operator too. */
export function pow(base: number, exponent: number): number {
  if (Number.isInteger(exponent)) return wholePower(base, exponent);
  if (base === -Infinity || Math.abs(exponent) === Infinity) base = Math.abs(base);
  return exponent === 0.5 ? Math.sqrt(base) : exp(exponent * log(base));
}

/** The length of the vector (x, y, z). Unlike `Math.hypot`, it is the plain root of a sum of squares. */
export function hypot(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}
