import { MathUtils } from 'three';
import { bothSides, merged, times } from '../surfaces.js';
import { decal } from './head.js';

const { clamp, lerp } = MathUtils;
const INK = '#2b1d22';

/** Lengths are in metres. A lid is 1 when wide open and 0 at the middle of the eye. A slant lifts the inner end. */
const AT_REST = {
  upperLid: 1,
  lowerLid: 1,
  lidSlant: 0,
  pupil: 1,
  browHeight: 0.128,
  browSlant: 0.007,
  browArch: 0.012,
  mouthWidth: 0.066,
  mouthCurve: 0.016,
  upperLip: 0,
  lowerLip: 0,
  tear: 0,
};

/** How each morph target differs from rest. */
export const EXPRESSIONS = {
  smile: { lowerLid: 0.72, browHeight: 0.14, mouthWidth: 0.108, mouthCurve: 0.04, lowerLip: 0.058 },
  sad: {
    upperLid: 0.72,
    lidSlant: 0.022,
    browSlant: 0.03,
    browArch: -0.006,
    browHeight: 0.115,
    mouthCurve: -0.04,
    mouthWidth: 0.078,
    lowerLip: 0.006,
    tear: 1,
  },
  angry: {
    upperLid: 0.55,
    lidSlant: -0.032,
    browSlant: -0.036,
    browArch: 0,
    browHeight: 0.088,
    mouthCurve: -0.026,
    mouthWidth: 0.08,
    upperLip: 0.012,
    lowerLip: 0.006,
  },
  surprised: {
    upperLid: 1.2,
    lowerLid: 1.1,
    pupil: 0.75,
    browHeight: 0.156,
    browArch: 0.02,
    mouthWidth: 0.045,
    mouthCurve: 0,
    upperLip: 0.032,
    lowerLip: 0.055,
  },
  afraid: {
    upperLid: 1.1,
    lowerLid: 1.05,
    pupil: 0.66,
    browHeight: 0.142,
    browSlant: 0.026,
    browArch: -0.004,
    mouthWidth: 0.092,
    mouthCurve: -0.03,
    upperLip: 0.026,
    lowerLip: 0.018,
  },
  blink: { upperLid: -0.45, lowerLid: 0.45 },
};

/** A patch between two curves. `edges` gives `[x, top, bottom]` from a place across it, −1 to 1, and a circle's height there. */
function patch({ columns, rows = 2, lift, color }, edges) {
  const spans = times(columns, (column) => (Math.PI * column) / (columns - 1)).map((angle) =>
    edges(-Math.cos(angle), Math.sin(angle)),
  );
  const row = (down) => spans.map(([x, top, bottom]) => [x, lerp(top, bottom, down / (rows - 1))]);
  return decal(times(rows, row), lift, color);
}

function eye(side, { upperLid, lowerLid, lidSlant, pupil, browHeight, browSlant, browArch, tear }) {
  const [middle, level, width, height] = [side * 0.128, 0.012, 0.062, 0.072];
  const lidsAt = (x) => {
    const across = (x - middle) / width;
    const round = Math.sqrt(Math.max(1 - across * across, 0));
    return [
      level + round * (height * upperLid - side * across * lidSlant * 1.6),
      level - round * height * lowerLid,
    ];
  };
  const inEye = (centre, y, halfWidth, halfHeight) => (across, round) => {
    const x = centre + across * halfWidth;
    const [top, bottom] = lidsAt(x);
    return [x, ...[1, -1].map((way) => clamp(y + way * round * halfHeight, bottom, top))];
  };
  const gaze = middle - side * 0.007;
  return [
    patch({ columns: 9, rows: 3, lift: 0.004, color: '#ffffff' }, inEye(middle, level, width, 1)),
    patch(
      { columns: 9, rows: 3, lift: 0.007, color: INK },
      inEye(gaze, level - 0.003, 0.047 * pupil, 0.06 * pupil),
    ),
    patch(
      { columns: 5, lift: 0.01, color: '#ffffff' },
      inEye(gaze + 0.014 * pupil, level + 0.018 * pupil, 0.014, 0.015),
    ),
    patch({ columns: 9, lift: 0.011, color: INK }, (across) => {
      const [top] = lidsAt(middle + across * width);
      return [middle + across * (width + 0.004), top + 0.009, top - 0.005];
    }),
    patch({ columns: 7, lift: 0.013, color: INK }, (across, round) => {
      const y = browHeight + browArch * (1 - across * across) - side * across * browSlant;
      const half = 0.004 + 0.009 * round;
      return [middle + across * 0.06, y + half, y - half];
    }),
    patch({ columns: 5, lift: 0.008, color: '#6cc4f5' }, (across, round) => [
      middle + side * 0.03 + across * 0.019 * tear,
      -0.1 + tear * 0.045 * (1 - Math.abs(across)),
      -0.1 - tear * 0.02 * round,
    ]),
  ];
}

function mouth({ mouthWidth, mouthCurve, upperLip, lowerLip }) {
  const line = (across) => -0.142 + mouthCurve * (across * across - 0.35);
  const floor = (across) => line(across) - lowerLip * Math.sqrt(1 - across * across);
  return [
    patch({ columns: 11, rows: 3, lift: 0.005, color: '#4d1620' }, (across, round) => {
      const half = 0.004 + 0.005 * round;
      return [across * mouthWidth, line(across) + upperLip * round + half, floor(across) - half];
    }),
    patch({ columns: 7, lift: 0.008, color: '#f0808c' }, (across, round) => [
      across * 0.55 * mouthWidth,
      floor(across * 0.55) + 0.45 * lowerLip * round,
      floor(across * 0.55),
    ]),
  ];
}

/** Eyes, brows and a mouth. Every expression has the same vertices, in other places. */
export function face(expression = {}) {
  const shape = { ...AT_REST, ...expression };
  return merged([...bothSides((side) => eye(side, shape)), ...mouth(shape)]);
}
