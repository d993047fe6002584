import { atBothSizes, timed } from '../contender.js';

export const cases = atBothSizes(100_000, (count, label) =>
  [false, true].map((restore) => ({
    name: `${restore ? 'restore' : 'snapshot'} ${label}`,
    unit: 'ms',
    target: 5,
    ours: timed('gamespace', 'gamespace/snapshots.js#snapshots', { count, restore }),
    baselines: [timed('bitECS serializers', 'bitecs/snapshots.js#snapshots', { count, restore })],
  })),
);
