import type { Part } from 'gamespace';
import { atan } from 'gamespace/math';
import type { MoodName } from '../model.ts';
import { ball, box, cone, pair, several, type Triple } from './solids.ts';

const INK = '#33262a';

/** A point on the front of a head that is 1 m across. */
function onFace(x: number, y: number): Triple {
  return [x, y, Math.sqrt(0.25 - x * x - y * y)];
}

/** A line of short strokes, which bends up at its ends for a positive `curve`. */
function mouth(curve: number): Part {
  return several(5, (stroke) => {
    const x = (stroke - 2) * 0.058;
    const y = -0.19 + curve * (x * x - 0.008);
    return box(INK, [0.085, 0.04, 0.03], onFace(x, y), { roll: atan(2 * curve * x) });
  });
}

/** Eyebrows, whose inner ends drop for a positive `frown`. */
function brows(frown: number): Part {
  return pair((side) =>
    box(INK, [0.18, 0.04, 0.05], onFace(side * 0.18, 0.19), { roll: side * frown, yaw: side * 0.35 }),
  );
}

function cloud(color: string): Part {
  return several(3, (puff) => ball(color, puff === 1 ? 0.42 : 0.3, [0.85 + (puff - 1) * 0.23, 0.95, 0]));
}

const heart: Part = [
  pair((side) => ball('#ee6079', [0.3, 0.3, 0.16], [0.85 + side * 0.115, 0.9, 0])),
  cone('#ee6079', [0.48, 0.3, 0.14], [0.85, 0.68, 0], { roll: Math.PI }),
];

/** What every face has, whatever its mood. */
export const features: Part = pair((side) => [
  ball(INK, [0.11, 0.15, 0.07], onFace(side * 0.18, 0.04)),
  ball('#ffffff', 0.04, [side * 0.18 + 0.02, 0.075, 0.495]),
  ball('#ec8f86', [0.15, 0.1, 0.03], onFace(side * 0.3, -0.11), { yaw: side * 0.65, pitch: 0.2 }),
]);

/** The rest of a face. A strong mood also has a sign beside the head, which reads from far away. */
export const EXPRESSIONS: Record<MoodName, Part> = {
  joyful: [mouth(6), heart],
  happy: mouth(5),
  calm: mouth(1.8),
  sad: [
    mouth(-4),
    brows(-0.45),
    cloud('#a9bdd4'),
    several(3, (drop) =>
      ball('#5aa5e0', [0.07, 0.13, 0.07], [0.67 + drop * 0.18, drop === 1 ? 0.55 : 0.64, 0]),
    ),
  ],
  cross: [
    mouth(-2.5),
    brows(0.5),
    cloud('#6f7385'),
    pair((side) =>
      box('#ffd24d', [0.08, 0.22, 0.05], [0.85 + side * 0.02, 0.6 - side * 0.08, 0.1], { roll: -0.5 }),
    ),
  ],
};
