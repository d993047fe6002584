import {
  around,
  ball,
  bothSides,
  lathe,
  merged,
  painted,
  placed,
  sheet,
  smooth,
  times,
  vector,
} from '../surfaces.js';

// Everything here is in the axes of the head joint.

const [WIDTH, HEIGHT, DEPTH] = [0.345, 0.305, 0.31];
const MIDDLE = 0.25;

/** The point `lift` above the skin, `x` to the right of the face's middle as you look at it and `y` above. */
function onFace(x, y, lift) {
  const z = -DEPTH * Math.sqrt(1 - (x / WIDTH) ** 2 - (y / HEIGHT) ** 2);
  const normal = vector(-x / WIDTH ** 2, y / HEIGHT ** 2, z / DEPTH ** 2).normalize();
  return { position: vector(-x, y + MIDDLE, z).addScaledVector(normal, lift), normal };
}

/** Rows of `[x, y]` points, laid on the face. */
export function decal(rows, lift, color) {
  const vertices = rows.flat().map(([x, y]) => onFace(x, y, lift));
  return painted({ vertices, triangles: sheet(rows).triangles }, color);
}

/** Rings of an oval, from the inside out. */
const rings = (x, y, radii, sides, squash = 1) =>
  radii.map((radius) =>
    times(sides + 1, (side) => (2 * Math.PI * side) / sides).map((angle) => [
      x + radius * Math.cos(angle),
      y + radius * squash * Math.sin(angle),
    ]),
  );

/** The colours multiply the skin's own, so they suit any skin. */
export const head = merged([
  placed(ball([WIDTH, HEIGHT, DEPTH], 20), [0, MIDDLE, 0]),
  placed(painted(ball([0.036, 0.028, 0.03]), '#ffe0d8'), onFace(0, -0.062, 0).position.toArray()),
  ...bothSides((side) => [
    placed(ball([0.045, 0.065, 0.04], 7), [side * WIDTH, MIDDLE - 0.04, -0.01]),
    decal(rings(side * 0.21, -0.095, [0, 0.05], 9, 0.7), 0.002, '#ffc6c4'),
  ]),
]);

/** How far down from the crown the hair comes, in radians, at each step from the forehead round the head. */
const HAIRLINE = [0.9, 0.98, 0.84, 1.08, 1.3, 1.72, 1.55, 1.62, 2.05, 2.2, 2.3, 2.24, 2.34];
const PARTED_HAIRLINE = [0.9, 0.78, 0.66, 1.02, ...HAIRLINE.slice(4)];

function hairCap() {
  const edge = [...HAIRLINE, ...PARTED_HAIRLINE.slice(0, -1).toReversed()];
  const row = (share, puff) =>
    edge.map((limit, step) => {
      const [angle, down] = [(2 * Math.PI * step) / (edge.length - 1), limit * share];
      return around(
        angle,
        WIDTH * puff * Math.sin(down),
        MIDDLE + HEIGHT * puff * Math.cos(down),
        DEPTH / WIDTH,
      );
    });
  const shares = [0, 0.2, 0.4, 0.6, 0.78, 0.93];
  return smooth(sheet([...shares.map((share) => row(share, 1.12)), row(1, 1.07), row(1, 0.95)]));
}

export const hair = hairCap();

export const bun = placed(ball([0.14, 0.125], 9), [0, MIDDLE + 0.37, 0.1]);

export const bunches = merged(
  bothSides((side) => placed(ball([0.11, 0.15]), [side * 0.39, MIDDLE - 0.13, 0.11], { roll: side * 0.5 })),
);

const sunHat = (outline) => placed(lathe(outline, { sides: 14 }), [0, MIDDLE + 0.22, 0.07], { pitch: 0.32 });

export const hat = merged([
  sunHat([
    [0, 0.29],
    [0.19, 0.27],
    [0.29, 0.17],
    [0.32, 0.03],
    [0.42, 0.02],
    [0.54, -0.01],
    [0.52, -0.03],
    [0.25, -0.02],
  ]),
  painted(
    sunHat([
      [0.313, 0.1],
      [0.335, 0.025],
    ]),
    '#f0808c',
  ),
]);

export const glasses = merged([
  ...bothSides((side) => decal(rings(side * 0.128, 0.015, [0.092, 0.108], 14), 0.024, '#ffffff')),
  decal(
    [0.04, 0.024].map((y) => [
      [-0.028, y],
      [0.028, y],
    ]),
    0.024,
    '#ffffff',
  ),
]);
