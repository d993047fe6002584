import { Look } from 'gamespace/scene';
import { apples } from '../../../examples/apples/apples.ts';
import { marbleMaze } from '../../../examples/marble-maze/in-the-space/game.ts';
import { Tilt } from '../../../examples/marble-maze/in-the-space/rolling.ts';
import { meadow, Steer } from '../../../examples/meadow/meadow.ts';
import { moodyNpcs, Walk } from '../../../examples/moody-npcs/moody-npcs.ts';
import { swarm } from '../../../examples/swarm/swarm.ts';

/** Each is played by clicking whatever it shows, and by holding the numbers of its `inputs` between −1 and 1. */
export const GAMES = [
  { game: apples },
  { game: marbleMaze, inputs: [Tilt] },
  { game: meadow, inputs: [Steer, Look] },
  { game: moodyNpcs, inputs: [Walk] },
  { game: swarm, params: { count: 200 } },
];
