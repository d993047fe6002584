import { Matrix4 } from 'three';
import { altered, bothSides, transformed, turn, vector } from '../surfaces.js';

export const [THIGH, SHIN, UPPER_ARM, FOREARM] = [0.24, 0.22, 0.22, 0.21];

/** The villager faces −Z, so side 1, which is +X, is its right. */
export const sided = (name, side) => `${name}.${side < 0 ? 'L' : 'R'}`;

const joint = (name, parent, position, angles = {}) => ({
  name,
  parent,
  position: vector(...position),
  rotation: turn(angles),
});

/** At rest, parents first. A limb hangs along its joint's −Y. */
export const JOINTS = [
  joint('hips', undefined, [0, 0.58, 0]),
  joint('spine', 'hips', [0, 0.1, 0]),
  joint('chest', 'spine', [0, 0.17, 0]),
  joint('neck', 'chest', [0, 0.19, 0]),
  joint('head', 'neck', [0, 0.07, 0]),
  ...bothSides((side) => {
    const own = (name) => sided(name, side);
    return [
      joint(own('shoulder'), 'chest', [side * 0.08, 0.12, 0]),
      joint(own('arm'), own('shoulder'), [side * 0.11, 0, 0], { roll: side * 0.42 }),
      joint(own('forearm'), own('arm'), [0, -UPPER_ARM, 0]),
      joint(own('hand'), own('forearm'), [0, -FOREARM, 0]),
      joint(own('thigh'), 'hips', [side * 0.105, -0.02, 0]),
      joint(own('shin'), own('thigh'), [0, -THIGH, 0]),
      joint(own('foot'), own('shin'), [0, -SHIN, 0]),
    ];
  }),
];

export const jointNamed = (name) => JOINTS.find((each) => each.name === name);

/** From a joint's own axes to the model's, at rest. */
export function restMatrix(name) {
  const { parent, position, rotation } = jointNamed(name);
  const local = new Matrix4().compose(position, rotation, vector(1, 1, 1));
  return parent ? restMatrix(parent).multiply(local) : local;
}

/** Fixes a surface, given in a joint's axes, to that joint. */
export const fixedTo = (name, surface) => bentBy(name, surface, [[name, 0]]);

/**
 * Skins a surface that is given in one joint's axes. `stops` lists `[joint, y]` from the top: at that
 * height the joint has a vertex to itself, and between two heights their joints share it.
 */
export function bentBy(name, surface, stops) {
  const weighed = altered(surface, ({ position: { y } }) => {
    const next = stops.findIndex(([, height]) => height <= y);
    if (next <= 0) return { weights: [[stops.at(next)[0], 1]] };
    const [[upper, top], [lower, bottom]] = [stops[next - 1], stops[next]];
    const share = upper === lower ? 1 : (y - bottom) / (top - bottom);
    return {
      weights: [
        [upper, share],
        [lower, 1 - share],
      ],
    };
  });
  return transformed(weighed, restMatrix(name));
}
