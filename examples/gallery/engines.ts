import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';

/** An engine's own code is fetched only when it is first started. */
export const ENGINES = [
  { id: 'three', title: 'three.js', create: three },
  { id: 'babylon', title: 'Babylon.js', create: babylon },
  { id: 'playcanvas', title: 'PlayCanvas', create: playcanvas },
] as const;

export const SIDE_BY_SIDE = { id: 'all', title: 'Side by side' } as const;

export const DISPLAYS = [...ENGINES, SIDE_BY_SIDE];

export type EngineEntry = (typeof ENGINES)[number];

/** One engine, or all of them. */
export type Display = (typeof DISPLAYS)[number];
