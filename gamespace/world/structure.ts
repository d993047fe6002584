import * as z from 'zod';
import { entityRef } from '../model/entity.ts';
import { component } from '../model/types.ts';

/** An entity's name, which no other entity has. `named('baker')` makes one in `spawn` and `add`. */
export const Name = component('$Name', z.object({ name: z.string().min(1) }));

/** Makes an entity the child of another: it moves, hides and despawns with its parent. */
export const Parent = component('$Parent', z.object({ entity: entityRef() }));

/** Only these players, and players in these roles, see an entity and its descendants. */
export const Audience = component(
  '$Audience',
  z.object({ players: z.array(z.string()).default([]), roles: z.array(z.string()).default([]) }),
);
