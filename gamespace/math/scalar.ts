/** `value`, kept between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The number that is `fraction` of the way from `from` to `to`. */
export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
