import { budget, measured, timed } from '../contender.js';

const FRAME_MILLISECONDS = 1000 / 60;

export const cases = [
  {
    name: 'Moody NPCs at 55 commands a second: time in a frame',
    unit: 'ms',
    target: 1,
    ours: timed('gamespace', 'gamespace/moody-npcs.js#frames'),
    baselines: [budget('1% of a 60 Hz frame', FRAME_MILLISECONDS / 100)],
  },
  {
    name: 'Moody NPCs at 55 commands a second: heap after 10 minutes',
    unit: 'MB',
    target: 1,
    ours: measured('gamespace', 'gamespace/moody-npcs.js#heap'),
    baselines: [budget('the budget', 2)],
  },
];
