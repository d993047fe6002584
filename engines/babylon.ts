import { webglEngine, type Engine, type EngineOptions } from './engine.ts';
import type { BabylonParts } from './renderers/babylon.ts';

export type { BabylonParts };

/** Draws with Babylon.js. */
export function babylon(options: EngineOptions<BabylonParts> = {}): Engine {
  return webglEngine('babylon', '@babylonjs/core', () => import('./renderers/babylon.ts'), options);
}
