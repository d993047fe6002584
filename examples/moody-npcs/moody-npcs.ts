import { defineGame } from 'gamespace';
import { bodies } from './looks/bodies.ts';
import { faces } from './looks/faces.ts';
import { gestures } from './looks/gestures.ts';
import { panels } from './looks/panels.ts';
import { scenery } from './looks/scenery.ts';
import { villageLife } from './rules/village-life.ts';

export * from './model.ts';
export { ACTIONS } from './rules/actions.ts';
export { VILLAGERS } from './village.ts';

/**
 * A village square whose people remember how they are treated. Villagers and actions are named
 * entities, as in `Act({ villager: named('Mia'), action: named('greet') })`.
 */
export const moodyNpcs = defineGame({
  name: 'moody-npcs',
  version: 1,
  rules: [villageLife, scenery, bodies, faces, gestures, panels],
});
