import { atBothSizes, perSecond, timed } from '../contender.js';

const baselines = [perSecond(1, timed('boardgame.io moves', 'boardgame/commands.js#commands'))];

export const cases = atBothSizes(100_000, (count, label) =>
  [1, 100].map((perTick) => ({
    name: `commands, ${perTick} a tick, among ${label}`,
    unit: 'commands/s',
    target: 20,
    ours: perSecond(perTick, timed('gamespace', 'gamespace/commands.js#commands', { count, perTick })),
    baselines,
  })),
);
