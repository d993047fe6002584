import { atBothSizes, timed } from '../contender.js';

export const cases = atBothSizes(10_000, (count, label) => {
  const baselines = [timed('becsy', 'becsy/spawning.js#spawning', { count })];
  return Object.entries({ bulk: 'spawnMany', loop: 'spawn loop' }).map(([trial, way]) => ({
    name: `spawn and despawn ${label} (${way})`,
    unit: 'ms',
    target: 2,
    ours: timed('gamespace', `gamespace/spawning.js#${trial}`, { count }),
    baselines,
  }));
});
