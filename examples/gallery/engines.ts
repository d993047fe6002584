import { babylon } from 'gamespace/engines/babylon';
import { canvas2d } from 'gamespace/engines/canvas2d';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';

/** An engine's own code is fetched only when it is first started. */
export const ENGINES = [
  { id: 'three', title: 'three.js', create: three },
  { id: 'babylon', title: 'Babylon.js', create: babylon },
  { id: 'playcanvas', title: 'PlayCanvas', create: playcanvas },
] as const;

const FLAT = { id: 'canvas2d', title: 'Canvas 2D', create: canvas2d } as const;

export const SIDE_BY_SIDE = { id: 'all', title: 'Side by side' } as const;

export const DISPLAYS = [...ENGINES, FLAT, SIDE_BY_SIDE];

export type EngineEntry = (typeof ENGINES)[number] | typeof FLAT;

/** One engine, or all of them. */
export type Display = (typeof DISPLAYS)[number];
