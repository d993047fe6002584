import { ball, bothSides, lathe, merged, painted, placed } from '../surfaces.js';
import { hair, head } from './head.js';
import { bentBy, fixedTo, FOREARM, sided, THIGH, UPPER_ARM } from './skeleton.js';

/** Clothing round the trunk, from an outline in the axes of the hips. */
const onTrunk = (outline, options) =>
  bentBy('hips', lathe(outline, { sides: 12, depth: 0.82, ...options }), [
    ['chest', 0.32],
    ['spine', 0.16],
    ['hips', 0.02],
  ]);

/** A tube along two bones, which share the rings about the bend between them. */
const limb = (upper, lower, bend, outline) =>
  bentBy(upper, lathe(outline, { sides: 8 }), [
    [upper, 0.07 - bend],
    [lower, -0.07 - bend],
  ]);

const WRIST = UPPER_ARM + FOREARM;

const sleeve = (side) =>
  limb(sided('arm', side), sided('forearm', side), UPPER_ARM, [
    [0, 0.05],
    [0.05, 0.03],
    [0.074, -0.025],
    [0.068, 0.07 - UPPER_ARM],
    [0.067, 0.025 - UPPER_ARM],
    [0.066, -0.025 - UPPER_ARM],
    [0.063, -0.07 - UPPER_ARM],
    [0.066, 0.02 - WRIST],
    [0, 0.015 - WRIST],
  ]);

const trouserLeg = (side) =>
  limb(sided('thigh', side), sided('shin', side), THIGH, [
    [0, 0.09],
    [0.1, 0.03],
    [0.09, 0.07 - THIGH],
    [0.087, 0.025 - THIGH],
    [0.084, -0.025 - THIGH],
    [0.08, -0.07 - THIGH],
    [0.08, -0.43],
    [0, -0.44],
  ]);

const mitten = (side) =>
  fixedTo(
    sided('hand', side),
    merged([
      placed(ball([0.07, 0.085, 0.058]), [0, -0.045, 0]),
      placed(ball([0.027, 0.045], 6), [-side * 0.06, -0.035, -0.02], { roll: -side * 0.7 }),
    ]),
  );

const SHOE = [
  [0, 0.06],
  [0.06, 0.04],
  [0.092, -0.02],
  [0.098, -0.07],
  [0.088, -0.1],
  [0, -0.1],
];
const shoe = (side) =>
  fixedTo(sided('foot', side), placed(lathe(SHOE, { sides: 9, depth: 1.45 }), [0, 0, -0.04]));

/** The surfaces that every villager has, by their materials. */
export const BODY = {
  skin: merged([fixedTo('head', head), ...bothSides(mitten)]),
  hair: fixedTo('head', hair),
  shirt: merged([
    onTrunk([
      [0, 0.5],
      [0.13, 0.47],
      [0.19, 0.39],
      [0.21, 0.28],
      [0.228, 0.16],
      [0.24, 0.05],
      [0.238, 0.01],
      [0.15, 0],
    ]),
    painted(
      onTrunk([
        [0.1, 0.53],
        [0.165, 0.485],
        [0.17, 0.44],
        [0.13, 0.43],
      ]),
      '#d8d8d8',
    ),
    ...bothSides(sleeve),
  ]),
  trousers: merged([
    onTrunk([
      [0.21, 0.04],
      [0.205, -0.04],
      [0.13, -0.11],
      [0, -0.12],
    ]),
    ...bothSides(trouserLeg),
  ]),
  shoes: merged(bothSides(shoe)),
};

export const skirt = onTrunk(
  [
    [0.225, 0.12],
    [0.255, 0.06],
    [0.3, -0.08],
    [0.345, -0.24],
    [0.32, -0.25],
    [0, -0.15],
  ],
  { depth: 0.88 },
);

export const apron = merged([
  onTrunk(
    [
      [0.203, 0.38],
      [0.222, 0.28],
      [0.24, 0.16],
      [0.252, 0.11],
    ],
    { sides: 4, arc: 1.2 },
  ),
  onTrunk(
    [
      [0.243, 0.13],
      [0.268, 0.06],
      [0.312, -0.08],
      [0.34, -0.17],
    ],
    { sides: 6, arc: 1.9, depth: 0.88 },
  ),
]);
