import type { World } from '../world/world.ts';

/** The part of a rule's context that is needed to start something which lasts. */
export interface Moment {
  readonly world: World;
  readonly gameTick: number;
  readonly dt: number;
}
