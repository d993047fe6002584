import { keyboard } from 'gamespace/adapters/input';
import { ARROWS_OR_WASD } from '../steering-keys.ts';
import { Walk } from './model.ts';

/** The devices to give to `play`. They are no part of the game's logic. */
export const controls = [keyboard(Walk, ARROWS_OR_WASD)];
