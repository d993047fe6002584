import type { Part } from 'gamespace';
import type { VillagerName } from '../village.ts';
import { ball, box, cone, drum, pair, several } from './solids.ts';

/** What makes one person look unlike the others. Extras face +Z, like the rest of a body. */
export interface Outfit {
  readonly skin: string;
  readonly hair: string;
  readonly top: string;
  readonly legs: string;
  readonly height: number;
  /** About the middle of the head, which is 1 m across. */
  readonly onHead: Part;
  /** About the ground under the person. */
  readonly onBody: Part;
}

const WHITE = '#fffaf0';

const bib = (color: string): Part => ball(color, [0.6, 0.7, 0.4], [0, 0.74, 0.25]);

export const OUTFITS: Record<VillagerName | 'visitor', Outfit> = {
  Mia: {
    skin: '#f3c6a2',
    hair: '#b5582f',
    top: '#ee8a80',
    legs: '#8d5a5a',
    height: 1,
    onHead: [
      drum(WHITE, [0.62, 0.3, 0.62], [0, 0.52, -0.06]),
      several(3, (puff) => ball(WHITE, 0.46, [(puff - 1) * 0.24, puff === 1 ? 0.82 : 0.75, -0.06])),
      pair((side) => ball('#b5582f', 0.32, [side * 0.52, -0.16, -0.12])),
    ],
    onBody: bib(WHITE),
  },
  Theo: {
    skin: '#c98f63',
    hair: '#3d2b22',
    top: '#f4e3a8',
    legs: '#5e9a68',
    height: 0.96,
    onHead: [
      drum('#e9c877', [1.35, 0.05, 1.25], [0, 0.38, -0.1], { pitch: -0.35 }),
      ball('#e9c877', [0.76, 0.62, 0.76], [0, 0.44, -0.12]),
      ball('#e8737f', 0.2, [0.3, 0.56, 0.18]),
    ],
    onBody: bib('#5e9a68'),
  },
  Zola: {
    skin: '#9a6544',
    hair: '#2b2024',
    top: '#f2b84b',
    legs: '#3f7f8c',
    height: 1,
    onHead: [
      pair((side) => ball('#2b2024', 0.5, [side * 0.46, 0.32, -0.12])),
      ball('#2f9c9c', [0.74, 0.28, 0.7], [0.04, 0.52, 0], { roll: -0.2 }),
      ball('#2f9c9c', 0.1, [0.08, 0.68, 0]),
    ],
    onBody: ['#e0605e', '#4d8fd1', WHITE].map((paint, dab) =>
      ball(paint, [0.14, 0.14, 0.06], [(dab - 1) * 0.16, dab === 1 ? 0.86 : 0.7, 0.34]),
    ),
  },
  Bruno: {
    skin: '#e5ae84',
    hair: '#5b3b28',
    top: '#6c9bd2',
    legs: '#48597a',
    height: 1.1,
    onHead: [
      ball('#f39a3d', [0.98, 0.66, 0.98], [0, 0.36, -0.06]),
      drum('#f39a3d', [1.06, 0.05, 1.1], [0, 0.33, 0], { pitch: -0.25 }),
    ],
    onBody: [
      drum('#7b5438', [0.84, 0.13, 0.72], [0, 0.58, 0]),
      box('#f5d36b', [0.18, 0.16, 0.06], [0, 0.58, 0.36]),
    ],
  },
  Nell: {
    skin: '#f6d3bb',
    hair: '#c9c7d4',
    top: '#a587c9',
    legs: '#6b5a8a',
    height: 0.95,
    onHead: [
      ball('#c9c7d4', 0.46, [0, 0.62, -0.14]),
      pair((side) => [
        drum('#7a5a9e', [0.3, 0.02, 0.3], [side * 0.18, 0.04, 0.455], { pitch: Math.PI / 2 }),
        drum('#fdf3ea', [0.24, 0.02, 0.24], [side * 0.18, 0.04, 0.465], { pitch: Math.PI / 2 }),
      ]),
    ],
    onBody: [
      cone('#a587c9', [1.08, 1.1, 0.98], [0, 0.78, 0]),
      drum(WHITE, [0.6, 0.12, 0.56], [0, 1.14, 0.02]),
    ],
  },
  visitor: {
    skin: '#dba578',
    hair: '#4a3226',
    top: '#e2574c',
    legs: '#3d5a80',
    height: 0.78,
    onHead: [
      ball('#3f7fc4', [1, 0.7, 1], [0, 0.3, -0.05]),
      ball('#3f7fc4', [0.7, 0.08, 0.6], [0, 0.35, 0.44], { pitch: -0.3 }),
      ball(WHITE, 0.14, [0, 0.66, -0.05]),
    ],
    onBody: [
      ball('#f2c14e', [0.62, 0.66, 0.46], [0, 0.84, -0.38]),
      ball(WHITE, [0.24, 0.24, 0.08], [0, 0.84, 0.33]),
    ],
  },
};
