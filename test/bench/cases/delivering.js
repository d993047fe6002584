import { atBothSizes, timed } from '../contender.js';

export const cases = atBothSizes(100_000, (count, label) =>
  [1, 100].flatMap((percent) => {
    const options = { count, stride: 100 / percent, deliver: true };
    const baselines = [
      timed('bitECS onSet', 'bitecs/moving.js#moving', options),
      timed('koota onChange', 'koota/moving.js#stores', options),
    ];
    return Object.entries({ edit: 2, columns: 4 }).map(([way, target]) => ({
      name: `move and deliver ${percent}% of ${label} (${way})`,
      unit: 'ms',
      target,
      ours: timed('gamespace', `gamespace/moving.js#${way}`, options),
      baselines,
    }));
  }),
);
