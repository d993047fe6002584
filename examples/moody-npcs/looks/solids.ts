import { child, type Part, type ValueOf } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Shape, Transform } from 'gamespace/scene';

export type Triple = readonly [x: number, y: number, z: number];
type Angles = Parameters<typeof quat.fromAngles>[0];

/** A place and a turn, relative to the parent. */
export function at(position: Triple, angles: Angles = {}): Part {
  return Transform({ position: vec3.of(...position), rotation: quat.fromAngles(angles) });
}

/** Makes children of one shape. A single number for the size is the same in every direction. */
function solid(kind: ValueOf<typeof Shape>['kind']) {
  return (color: string, size: Triple | number, position: Triple, angles?: Angles): Part => {
    const [x, y, z] = typeof size === 'number' ? [size, size, size] : size;
    return child(
      Shape({ kind, color, size: { x, y: kind === 'capsule' ? y / 2 : y, z } }),
      at(position, angles),
    );
  };
}

export const box = solid('box');
export const ball = solid('sphere');
export const drum = solid('cylinder');
export const cone = solid('cone');
export const pill = solid('capsule');

/** A soft patch on the ground, which stops a thing from seeming to float. */
export function shade(width: number, depth = width): Part {
  const size = { x: width, y: 0.01, z: depth };
  return child(Shape({ kind: 'cylinder', color: '#4a4030', opacity: 0.18, size }), at([0, 0.05, 0]));
}

/** Something on the left and its twin on the right. */
export function pair(build: (side: number) => Part): Part {
  return [build(-1), build(1)];
}

/** `count` things, each made from its index. */
export function several(count: number, build: (index: number) => Part): Part {
  return Array.from({ length: count }, (_, index) => build(index));
}
