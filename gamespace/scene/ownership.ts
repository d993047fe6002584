import * as z from 'zod';
import { entityRef } from '../model/entity.ts';
import { component, input } from '../model/types.ts';
import { Transform } from './transform.ts';

/**
 * Says that an engine moves this entity, by its own controller or physics, and the space follows.
 * Without it the space moves the entity, and a bound object follows. Rules can still `teleport` it.
 */
export const EngineOwned = component(
  '$EngineOwned',
  z.object({
    /** Whose engine it is. By default, the first player's. */
    player: z.string().default(''),
  }),
);

/** What an adapter sends when its engine has moved entities that it owns. It sets their transforms. */
export const Moved = input(
  '$Moved',
  z.object({ moves: z.array(z.object({ entity: entityRef(), to: Transform.schema })).default([]) }),
  { roles: ['player'], visibleTo: [] },
);
