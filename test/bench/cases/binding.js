import { timed } from '../contender.js';

export const cases = ['three', 'babylon', 'playcanvas'].flatMap((engine) =>
  [
    { label: 'all', stride: 1, target: 1 / 1.3 },
    { label: '1%', stride: 100, target: 10 },
  ].map(({ label, stride, target }) => ({
    name: `sync 10,000 bound objects on ${engine}, ${label} moving`,
    unit: 'ms',
    target,
    ours: timed('gamespace', 'engines/binding.js#bound', { engine, count: 10_000, stride }),
    baselines: [
      timed(`${engine}, all set by hand`, 'engines/binding.js#byHand', { engine, count: 10_000, stride }),
    ],
  })),
);
