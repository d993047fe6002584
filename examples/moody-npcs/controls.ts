import { keyboard } from 'gamespace/adapters/input';
import { Walk } from './model.ts';

/** The devices to give to `play`. They are no part of the game's logic. */
export const controls = [
  keyboard(Walk, {
    x: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
    z: { negative: ['ArrowUp', 'KeyW'], positive: ['ArrowDown', 'KeyS'] },
  }),
];
