import { keyboard } from 'gamespace/adapters/input';
import { ARROWS_OR_WASD } from '../steering-keys.ts';
import { Steer } from './model.ts';

/** The devices to give to `play`. They are no part of the game's logic. */
export const controls = [keyboard(Steer, ARROWS_OR_WASD)];
