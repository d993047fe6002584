import type { Source } from 'gamespace';
import type { Adapter, Natives, StageOptions } from 'gamespace/adapters/stage';
import { createAdapter, type BabylonAdapterOptions } from './adapter.ts';
import type { Kit } from './site.ts';

/** The `BABYLON` namespace, imported from `babylonjs` or left in the page by a script tag. */
type Bundle = Record<'Scene' | 'Camera' | 'TransformNode', abstract new (...args: never[]) => unknown>;

export interface BundleAdapterOptions<Babylon extends Bundle> extends StageOptions {
  readonly BABYLON: Babylon;
  readonly scene: InstanceType<Babylon['Scene']>;
  /** Your own camera. The game's cameras, background and fog are then left unused. */
  readonly camera?: InstanceType<Babylon['Camera']>;
}

export interface BundleAdapter<Babylon extends Bundle>
  extends Adapter, Natives<InstanceType<Babylon['TransformNode']>> {
  /** Your camera, or else the one that the adapter made and set as the scene's active camera. */
  readonly camera: InstanceType<Babylon['Camera']>;
}

/** Shows a game in a scene from the `babylonjs` bundle. It loads nothing from `@babylonjs/core`. */
export function babylonAdapter<Babylon extends Bundle>(
  source: Source,
  options: BundleAdapterOptions<Babylon>,
): BundleAdapter<Babylon> {
  // The two packages have the same classes, but TypeScript tells them apart by their private members.
  const kit = options.BABYLON as unknown as Kit;
  return createAdapter(
    kit,
    source,
    options as unknown as BabylonAdapterOptions,
  ) as unknown as BundleAdapter<Babylon>;
}
