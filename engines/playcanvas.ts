import { webglEngine, type Engine, type EngineOptions } from './engine.ts';
import type { PlaycanvasParts } from './renderers/playcanvas.ts';

export type { PlaycanvasParts };

/** Draws with PlayCanvas. */
export function playcanvas(options: EngineOptions<PlaycanvasParts> = {}): Engine {
  return webglEngine('playcanvas', 'playcanvas', () => import('./renderers/playcanvas.ts'), options);
}
