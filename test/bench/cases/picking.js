import { atBothSizes, timed } from '../contender.js';

export const cases = atBothSizes(100_000, (count, label) => [
  {
    name: `pick among ${label}`,
    unit: 'ms',
    target: 10,
    ours: timed('gamespace', 'engines/picking.js#gamespace', { count }),
    baselines: [false, true].map((instanced) =>
      timed(`three Raycaster, ${instanced ? 'instances' : 'meshes'}`, 'engines/picking.js#raycaster', {
        count,
        instanced,
      }),
    ),
  },
]);
