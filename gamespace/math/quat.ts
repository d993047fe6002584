import { acos, cos, sin } from './trigonometry.ts';
import * as vec3 from './vec3.ts';
import type { Vec3 } from './vec3.ts';

/** A rotation, as a quaternion of length 1. */
export interface Quat {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly w: number;
}

/** No rotation. */
export const identity: Quat = Object.freeze({ x: 0, y: 0, z: 0, w: 1 });

/** A turn of `angle` radians about `axis`, anticlockwise when the axis points at you. */
export function fromAxisAngle(axis: Vec3, angle: number): Quat {
  const { x, y, z } = vec3.scale(vec3.normalize(axis), sin(angle / 2));
  return { x, y, z, w: cos(angle / 2) };
}

/** Turns by `yaw` about Y, then by `pitch` about the turned X, then by `roll` about the turned Z. */
export function fromAngles({
  yaw = 0,
  pitch = 0,
  roll = 0,
}: {
  yaw?: number;
  pitch?: number;
  roll?: number;
}): Quat {
  const heading = multiply(fromAxisAngle(vec3.up, yaw), fromAxisAngle(vec3.of(1, 0, 0), pitch));
  return multiply(heading, fromAxisAngle(vec3.of(0, 0, 1), roll));
}

/** The rotation whose X, Y and Z axes are the given perpendicular unit vectors. */
export function fromAxes(right: Vec3, up: Vec3, back: Vec3): Quat {
  // Each candidate is the answer times one of its own parts. The largest is the most precise.
  const candidates = [
    { x: 1 + right.x - up.y - back.z, y: right.y + up.x, z: back.x + right.z, w: up.z - back.y },
    { x: right.y + up.x, y: 1 - right.x + up.y - back.z, z: up.z + back.y, w: back.x - right.z },
    { x: back.x + right.z, y: up.z + back.y, z: 1 - right.x - up.y + back.z, w: right.y - up.x },
    { x: up.z - back.y, y: back.x - right.z, z: right.y - up.x, w: 1 + right.x + up.y + back.z },
  ];
  return normalize(candidates.reduce((best, next) => (dot(next, next) > dot(best, best) ? next : best)));
}

/** The rotation that points −Z along `direction`, with +Y as near to `up` as it can be. */
export function facing(direction: Vec3, up: Vec3 = vec3.up): Quat {
  const back = vec3.normalize(vec3.scale(direction, -1));
  if (back === vec3.zero) return identity;
  // Looking straight along `up` leaves the roll open, so fall back on another axis.
  const side = [up, vec3.scale(vec3.forward, back.y), vec3.up]
    .map((candidate) => vec3.cross(candidate, back))
    .find((candidate) => vec3.length(candidate) > 1e-9)!;
  const right = vec3.normalize(side);
  return fromAxes(right, vec3.cross(back, right), back);
}

/** The rotation that does `second` first and then `first`, as with matrices. */
export function multiply(first: Quat, second: Quat): Quat {
  return {
    x: first.w * second.x + first.x * second.w + first.y * second.z - first.z * second.y,
    y: first.w * second.y + first.y * second.w + first.z * second.x - first.x * second.z,
    z: first.w * second.z + first.z * second.w + first.x * second.y - first.y * second.x,
    w: first.w * second.w - first.x * second.x - first.y * second.y - first.z * second.z,
  };
}

/** The opposite rotation. */
export function invert({ x, y, z, w }: Quat): Quat {
  return { x: -x, y: -y, z: -z, w };
}

/** The dot product: ±1 for equal rotations. */
export function dot(a: Quat, b: Quat): number {
  return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}

/** The quaternion of length 1 that makes the same rotation. */
export function normalize(rotation: Quat): Quat {
  const size = Math.sqrt(dot(rotation, rotation));
  if (size === 0) return identity;
  return { x: rotation.x / size, y: rotation.y / size, z: rotation.z / size, w: rotation.w / size };
}

/** `vector`, turned by `rotation`. */
export function rotate(rotation: Quat, vector: Vec3): Vec3 {
  const twice = vec3.scale(vec3.cross(rotation, vector), 2);
  return vec3.add(vec3.add(vector, vec3.scale(twice, rotation.w)), vec3.cross(rotation, twice));
}

/** The rotation that is `fraction` of the shorter way from `from` to `to`. */
export function slerp(from: Quat, to: Quat, fraction: number): Quat {
  const alignment = dot(from, to);
  const angle = acos(Math.min(Math.abs(alignment), 1));
  const weigh = (share: number): number => (angle < 1e-6 ? share : sin(share * angle));
  const [a, b] = [weigh(1 - fraction), alignment < 0 ? -weigh(fraction) : weigh(fraction)];
  return normalize({
    x: a * from.x + b * to.x,
    y: a * from.y + b * to.y,
    z: a * from.z + b * to.z,
    w: a * from.w + b * to.w,
  });
}
