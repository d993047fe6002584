import { hypot } from './powers.ts';
import { lerp as lerpNumber } from './scalar.ts';

/** A point or a direction, in metres. */
export interface Vec3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The origin. */
export const zero: Vec3 = Object.freeze({ x: 0, y: 0, z: 0 });
/** +Y. */
export const up: Vec3 = Object.freeze({ x: 0, y: 1, z: 0 });
/** −Z, the way that cameras and lights face. */
export const forward: Vec3 = Object.freeze({ x: 0, y: 0, z: -1 });

/** The vector (x, y, z). */
export function of(x: number, y: number, z: number): Vec3 {
  return { x, y, z };
}

/** a + b. */
export function add(a: Vec3, b: Vec3): Vec3 {
  return of(a.x + b.x, a.y + b.y, a.z + b.z);
}

/** a − b. */
export function subtract(a: Vec3, b: Vec3): Vec3 {
  return of(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** `vector` times a number. */
export function scale(vector: Vec3, factor: number): Vec3 {
  return of(vector.x * factor, vector.y * factor, vector.z * factor);
}

/** The dot product. */
export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** The cross product. */
export function cross(a: Vec3, b: Vec3): Vec3 {
  return of(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/** The length of a vector. */
export function length(vector: Vec3): number {
  return hypot(vector.x, vector.y, vector.z);
}

/** The distance between two points. */
export function distance(a: Vec3, b: Vec3): number {
  return hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

/** The vector of length 1 that points the same way. The zero vector stays zero. */
export function normalize(vector: Vec3): Vec3 {
  const size = length(vector);
  return size === 0 ? zero : of(vector.x / size, vector.y / size, vector.z / size);
}

/** The point that is `fraction` of the way from `from` to `to`. */
export function lerp(from: Vec3, to: Vec3, fraction: number): Vec3 {
  return of(
    lerpNumber(from.x, to.x, fraction),
    lerpNumber(from.y, to.y, fraction),
    lerpNumber(from.z, to.z, fraction),
  );
}

/** The point at most `step` from `from` on the way to `to`. */
export function moveTowards(from: Vec3, to: Vec3, step: number): Vec3 {
  const gap = distance(from, to);
  return gap <= step ? of(to.x, to.y, to.z) : lerp(from, to, step / gap);
}
