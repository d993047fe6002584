import { quat, vec3, type Quat, type Vec3 } from 'gamespace/math';
import type { Pose } from 'gamespace/scene';

// Matrices are 16 numbers in column-major order, as all the engines take them. They sit side by side
// in large arrays, so each is given as an array and an offset. All are affine, and the functions that
// write one leave its bottom row alone: it is set once, when the array is made.

/** The numbers in a pose: a position, a quaternion and a scale. */
export const POSE_SIZE = 10;
export const IDENTITY_POSE: readonly number[] = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1];

/** An array of identity matrices, `stride` numbers apart. */
export function identities(count: number, stride = 16): Float32Array {
  const matrices = new Float32Array(count * stride);
  for (let at = 0; at < matrices.length; at += stride) {
    matrices[at] = matrices[at + 5] = matrices[at + 10] = matrices[at + 15] = 1;
  }
  return matrices;
}

/** The matrix of the pose that is `share` of the way between two in one array. Returns whether it mirrors. */
export function composeBetween(
  out: Float32Array,
  outAt: number,
  poses: Float32Array,
  from: number,
  to: number,
  share: number,
): boolean {
  const rest = 1 - share;
  let x = poses[from + 3];
  let y = poses[from + 4];
  let z = poses[from + 5];
  let w = poses[from + 6];
  const toX = poses[to + 3];
  const toY = poses[to + 4];
  const toZ = poses[to + 5];
  const toW = poses[to + 6];
  // q and −q are the same rotation, and blending towards the nearer of them takes the shorter way.
  const turn = x * toX + y * toY + z * toZ + w * toW < 0 ? -share : share;
  x = x * rest + toX * turn;
  y = y * rest + toY * turn;
  z = z * rest + toZ * turn;
  w = w * rest + toW * turn;
  // Dividing by the squared length normalises the quaternion without a square root.
  const two = 2 / (x * x + y * y + z * z + w * w + 1e-30);
  const scaleX = poses[from + 7] * rest + poses[to + 7] * share;
  const scaleY = poses[from + 8] * rest + poses[to + 8] * share;
  const scaleZ = poses[from + 9] * rest + poses[to + 9] * share;
  out[outAt] = (1 - two * (y * y + z * z)) * scaleX;
  out[outAt + 1] = two * (x * y + z * w) * scaleX;
  out[outAt + 2] = two * (x * z - y * w) * scaleX;
  out[outAt + 4] = two * (x * y - z * w) * scaleY;
  out[outAt + 5] = (1 - two * (x * x + z * z)) * scaleY;
  out[outAt + 6] = two * (y * z + x * w) * scaleY;
  out[outAt + 8] = two * (x * z + y * w) * scaleZ;
  out[outAt + 9] = two * (y * z - x * w) * scaleZ;
  out[outAt + 10] = (1 - two * (x * x + y * y)) * scaleZ;
  out[outAt + 12] = poses[from] * rest + poses[to] * share;
  out[outAt + 13] = poses[from + 1] * rest + poses[to + 1] * share;
  out[outAt + 14] = poses[from + 2] * rest + poses[to + 2] * share;
  return scaleX * scaleY * scaleZ < 0;
}

/** The pose that {@link composeBetween} makes a matrix of. */
export function blendBetween(
  out: Float64Array,
  poses: Float32Array,
  from: number,
  to: number,
  share: number,
): void {
  let alignment = 0;
  for (let part = 3; part < 7; part++) alignment += poses[from + part] * poses[to + part];
  for (let part = 0; part < POSE_SIZE; part++) {
    const isFlipped = alignment < 0 && part >= 3 && part < 7;
    out[part] = poses[from + part] * (1 - share) + poses[to + part] * (isFlipped ? -share : share);
  }
  const shrink = 1 / Math.sqrt(out[3] * out[3] + out[4] * out[4] + out[5] * out[5] + out[6] * out[6] + 1e-30);
  for (let part = 3; part < 7; part++) out[part] *= shrink;
}

/** out = left × right. `out` may be `right`, but not `left`. */
export function multiply(
  out: Float32Array,
  outAt: number,
  left: Float32Array,
  leftAt: number,
  right: Float32Array,
  rightAt: number,
): void {
  for (let column = 0; column < 16; column += 4) {
    const x = right[rightAt + column];
    const y = right[rightAt + column + 1];
    const z = right[rightAt + column + 2];
    const w = column === 12 ? 1 : 0;
    out[outAt + column] =
      left[leftAt] * x + left[leftAt + 4] * y + left[leftAt + 8] * z + left[leftAt + 12] * w;
    out[outAt + column + 1] =
      left[leftAt + 1] * x + left[leftAt + 5] * y + left[leftAt + 9] * z + left[leftAt + 13] * w;
    out[outAt + column + 2] =
      left[leftAt + 2] * x + left[leftAt + 6] * y + left[leftAt + 10] * z + left[leftAt + 14] * w;
  }
}

/** out = matrix × a scale along each axis. */
export function stretch(
  out: Float32Array,
  outAt: number,
  matrix: Float32Array,
  at: number,
  x: number,
  y: number,
  z: number,
): void {
  out[outAt] = matrix[at] * x;
  out[outAt + 1] = matrix[at + 1] * x;
  out[outAt + 2] = matrix[at + 2] * x;
  out[outAt + 4] = matrix[at + 4] * y;
  out[outAt + 5] = matrix[at + 5] * y;
  out[outAt + 6] = matrix[at + 6] * y;
  out[outAt + 8] = matrix[at + 8] * z;
  out[outAt + 9] = matrix[at + 9] * z;
  out[outAt + 10] = matrix[at + 10] * z;
  out[outAt + 12] = matrix[at + 12];
  out[outAt + 13] = matrix[at + 13];
  out[outAt + 14] = matrix[at + 14];
}

/** Negative if the matrix mirrors. */
export function determinant(matrix: Float32Array, at: number): number {
  return (
    matrix[at] * (matrix[at + 5] * matrix[at + 10] - matrix[at + 6] * matrix[at + 9]) +
    matrix[at + 1] * (matrix[at + 6] * matrix[at + 8] - matrix[at + 4] * matrix[at + 10]) +
    matrix[at + 2] * (matrix[at + 4] * matrix[at + 9] - matrix[at + 5] * matrix[at + 8])
  );
}

/** The X, Y or Z axis of a matrix, or for column 3 its position. */
export function columnOf(matrix: ArrayLike<number>, at: number, column: 0 | 1 | 2 | 3): Vec3 {
  const start = at + column * 4;
  return vec3.of(matrix[start], matrix[start + 1], matrix[start + 2]);
}

export function transformPoint(matrix: ArrayLike<number>, at: number, { x, y, z }: Vec3): Vec3 {
  const row = (offset: number): number =>
    matrix[at + offset] * x +
    matrix[at + offset + 4] * y +
    matrix[at + offset + 8] * z +
    matrix[at + offset + 12];
  return vec3.of(row(0), row(1), row(2));
}

/** Where a matrix puts a thing and which way it turns it, with any scale, shear or mirroring left out. */
export function rigidPartOf(matrix: ArrayLike<number>, at: number): { position: Vec3; rotation: Quat } {
  const rotation = quat.facing(
    vec3.scale(columnOf(matrix, at, 2), -1),
    vec3.normalize(columnOf(matrix, at, 1)),
  );
  return { position: columnOf(matrix, at, 3), rotation };
}

/** Writes the ten numbers of a pose. */
export function fillPose(
  pose: Float32Array | Float64Array,
  position: Vec3,
  { x, y, z, w }: Quat,
  scale: Vec3,
): void {
  pose.set([position.x, position.y, position.z, x, y, z, w, scale.x, scale.y, scale.z]);
}

const scratchPose = new Float32Array(POSE_SIZE);

export function compose(out: Float32Array, outAt: number, { position, rotation, scale }: Pose): void {
  fillPose(scratchPose, position, rotation, scale);
  composeBetween(out, outAt, scratchPose, 0, 0, 1);
}

/** Inverts a matrix in place. An axis that is squashed flat is given a sliver of length, so that it can be. */
export function invert<Matrix extends Float32Array | Float64Array>(matrix: Matrix): Matrix {
  const [x, y, z] = ([0, 1, 2] as const)
    .map((axis) => columnOf(matrix, 0, axis))
    .map((axis, index, axes) =>
      vec3.length(axis) > 0
        ? axis
        : vec3.scale(vec3.normalize(vec3.cross(axes[(index + 1) % 3], axes[(index + 2) % 3])), 1e-6),
    );
  const position = columnOf(matrix, 0, 3);
  const volume = vec3.dot(x, vec3.cross(y, z));
  [vec3.cross(y, z), vec3.cross(z, x), vec3.cross(x, y)].forEach((cofactors, at) => {
    const row = vec3.scale(cofactors, 1 / volume);
    [matrix[at], matrix[at + 4], matrix[at + 8], matrix[at + 12]] = [
      row.x,
      row.y,
      row.z,
      -vec3.dot(row, position),
    ];
  });
  return matrix;
}
