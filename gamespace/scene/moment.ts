import { GamespaceError } from '../model/error.ts';
import type { World } from '../world/world.ts';

/** The part of a rule's context that is needed to start something which lasts. */
export interface Moment {
  readonly world: World;
  readonly gameTick: number;
  readonly dt: number;
}

export function requireMoment(moment: Moment, caller: string): Moment {
  if ((moment as Partial<Moment> | undefined)?.gameTick !== undefined) return moment;
  throw new GamespaceError(
    'invalid-argument',
    `${caller} needs the time, so give it the rule's whole context first`,
  );
}
