import * as z from 'zod';

/** The schema of `{ x, y, z }` in 32-bit numbers, each of which defaults to `fallback`. */
export function vector(fallback = 0) {
  const part = z.float32().default(fallback);
  return z.object({ x: part, y: part, z: part }).prefault({});
}

/** The schema of an sRGB colour, written `#rrggbb` or `#rgb`. */
export function color(fallback: string) {
  return z
    .string()
    .regex(/^#([0-9a-f]{3}){1,2}$/i, 'Write a colour in hex, such as #ff8800')
    .default(fallback);
}

/** The schema of a number from 0 to 1. */
export function fraction(fallback: number) {
  return z.float32().min(0).max(1).default(fallback);
}
