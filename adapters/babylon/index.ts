import type { Source } from 'gamespace';
import { createAdapter, type BabylonAdapter, type BabylonAdapterOptions } from './adapter.ts';
import * as kit from './kit.ts';

export type { BabylonAdapter, BabylonAdapterOptions };

/** Shows a game in a scene from `@babylonjs/core`. */
export function babylonAdapter(source: Source, options: BabylonAdapterOptions): BabylonAdapter {
  return createAdapter(kit, source, options);
}
