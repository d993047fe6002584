import { webglEngine, type Engine, type EngineOptions } from './engine.ts';
import type { ThreeParts } from './renderers/three.ts';

export type { ThreeParts };

/** Draws with three.js. */
export function three(options: EngineOptions<ThreeParts> = {}): Engine {
  return webglEngine('three', 'three', () => import('./renderers/three.ts'), options);
}
