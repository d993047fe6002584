import { keyboard } from 'gamespace/adapters/input';
import { Tilt } from './rolling.ts';

export const controls = [
  keyboard(Tilt, {
    x: { negative: ['ArrowLeft'], positive: ['ArrowRight'] },
    z: { negative: ['ArrowUp'], positive: ['ArrowDown'] },
  }),
];
