import { quat, vec3, type Vec3 } from 'gamespace/math';
import type { Viewpoint } from '../backend.ts';
import { rigidPartOf } from '../matrix.ts';

/** A place in the picture, from (0, 0) at the top left to (1, 1) at the bottom right. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** The points `origin + direction × t` for t from `near` to `far`, where t is depth in the view. */
export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
  readonly near: number;
  readonly far: number;
}

export function rayThrough(
  { position, rotation, orthographic, halfWidth, halfHeight, near, far }: Viewpoint,
  point: ScreenPoint,
): Ray {
  const offset = quat.rotate(
    rotation,
    vec3.of((point.x * 2 - 1) * halfWidth, (1 - point.y * 2) * halfHeight, 0),
  );
  const forward = quat.rotate(rotation, vec3.forward);
  return orthographic
    ? { origin: vec3.add(position, offset), direction: forward, near, far }
    : { origin: position, direction: vec3.add(forward, offset), near, far };
}

/** Where a point in the world appears, which may be outside the picture, unless it is too near or too far. */
export function project(viewpoint: Viewpoint, point: Vec3): ScreenPoint | undefined {
  const { x, y, z } = quat.rotate(quat.invert(viewpoint.rotation), vec3.subtract(point, viewpoint.position));
  if (-z < viewpoint.near || -z > viewpoint.far) return undefined;
  const depth = viewpoint.orthographic ? 1 : -z;
  return { x: (x / (viewpoint.halfWidth * depth) + 1) / 2, y: (1 - y / (viewpoint.halfHeight * depth)) / 2 };
}

/** The vertical field of view of a perspective viewpoint, in radians. */
export function fieldOfView({ halfHeight }: Viewpoint): number {
  return 2 * Math.atan(halfHeight);
}

/** The viewpoint of an engine's camera, from its world matrix and its projection matrix. */
export function viewpointFrom(
  world: ArrayLike<number>,
  projection: ArrayLike<number>,
  near: number,
  far: number,
): Viewpoint {
  const [halfWidth, halfHeight] = [1 / projection[0], 1 / projection[5]];
  return { ...rigidPartOf(world, 0), orthographic: projection[11] === 0, halfWidth, halfHeight, near, far };
}
