import { exp } from './powers.ts';
import { cos } from './trigonometry.ts';

/** Curves from 0 at 0 to 1 at 1. `overshoot` and `spring` go past 1 on the way. */
export const easings = {
  linear: (t: number): number => t,
  in: (t: number): number => t * t * t,
  out: (t: number): number => 1 - (1 - t) * (1 - t) * (1 - t),
  inOut: (t: number): number => t * t * (3 - 2 * t),
  overshoot: (t: number): number => 1 + (t - 1) * (t - 1) * (2.7 * t - 1),
  spring: (t: number): number => 1 - (1 - t) * exp(-4 * t) * cos(5 * Math.PI * t),
  bounce: (t: number): number => 1 - (1 - t) * (1 - t) * Math.abs(cos(3.5 * Math.PI * t * t)),
} as const;

/** The name of an easing curve. */
export type Easing = keyof typeof easings;
