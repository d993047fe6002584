import { atBothSizes, timed } from '../contender.js';

export const cases = atBothSizes(100_000, (count, label) => [
  {
    name: `iterate ${label} (edit)`,
    unit: 'ms',
    target: 2,
    ours: timed('gamespace', 'gamespace/moving.js#edit', { count }),
    baselines: [timed('koota updateEach', 'koota/moving.js#updateEach', { count })],
  },
  {
    name: `iterate ${label} (columns)`,
    unit: 'ms',
    target: 1 / 1.5,
    ours: timed('gamespace', 'gamespace/moving.js#columns', { count }),
    baselines: [timed('bitECS untracked', 'bitecs/moving.js#moving', { count })],
  },
]);
