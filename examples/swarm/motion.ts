import { cos, sin } from 'gamespace/math';

/** The length of a box's side, in metres. */
export const BOX_SIZE = 0.3;

/** Where a box is, and its rotation as a quaternion. One is reused for every box, so nothing is allocated. */
export class BoxPose {
  x = 0;
  y = 0;
  z = 0;
  qx = 0;
  qy = 0;
  qz = 0;
  qw = 1;
}

// Multiples of these spread evenly between 0 and 1 and independently of each other, for any count.
const OUTWARD = 0.8191725133961645;
const AROUND = 0.6710436067037893;
const UPWARD = 0.5497004779019703;

const fraction = (value: number): number => value - Math.floor(value);

/** Writes the pose of the box with this index: it circles the middle and tumbles as it goes. */
export function moveBox(index: number, seconds: number, pose: BoxPose): void {
  const outward = fraction(index * OUTWARD);
  const upward = fraction(index * UPWARD);
  const radius = 5 + 19 * outward;
  const angle = 2 * Math.PI * fraction(index * AROUND) + seconds * (0.45 - 0.3 * outward);
  const across = cos(angle);
  const along = sin(angle);
  pose.x = radius * across;
  pose.y = 3 * (upward - 0.5) + 5 * outward * across * along;
  pose.z = radius * along;

  const halfTurn = index + seconds * (0.4 + upward);
  const lean = sin(halfTurn);
  pose.qx = 0.6 * across * lean;
  pose.qy = 0.8 * lean;
  pose.qz = 0.6 * along * lean;
  pose.qw = cos(halfTurn);
}

/** The sRGB colour of the box with this index, as `#rrggbb`. */
export function colorOf(index: number): string {
  const hue = 4.5 * fraction(index * OUTWARD) + 0.8 * fraction(index * AROUND);
  const brightness = 150 + 35 * fraction(index * UPWARD);
  const channel = (offset: number): string => Math.round(brightness + 70 * cos(hue - offset)).toString(16);
  return `#${channel(0)}${channel(2.1)}${channel(4.2)}`;
}
