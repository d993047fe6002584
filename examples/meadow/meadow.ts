import { defineGame } from 'gamespace';
import { lanterns } from './lanterns.ts';
import { panels } from './panels.ts';
import { scenery } from './scenery.ts';
import { views } from './views.ts';
import { walking } from './walking.ts';

export * from './model.ts';

/** The wind has blown five lanterns across a meadow at dusk. Bring them home before the picnic. */
export const meadow = defineGame({
  name: 'meadow',
  version: 1,
  rules: [scenery, walking, lanterns, views, panels],
});
