import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { GamespaceError, type Source } from 'gamespace';
import {
  createStage,
  type Adapter,
  type Backend,
  type Natives,
  type StageOptions,
} from 'gamespace/adapters/stage';
import { batchMaker } from './batch.ts';
import { createCamera, readViewpoint } from './camera.ts';
import type { Scene, TransformNode } from './kit.ts';
import { ambientSetter, createLight } from './light.ts';
import { createMaterials } from './material.ts';
import { nativeObjects } from './objects.ts';
import type { Kit, Site } from './site.ts';

export interface BabylonAdapterOptions extends StageOptions {
  readonly scene: Scene;
  /** Your own camera. The game's cameras, background and fog are then left unused. */
  readonly camera?: Camera;
}

export interface BabylonAdapter extends Adapter, Natives<TransformNode> {
  /** Your camera, or else the one that the adapter made and set as the scene's active camera. */
  readonly camera: Camera;
}

export function createAdapter(kit: Kit, source: Source, options: BabylonAdapterOptions): BabylonAdapter {
  const { scene, camera } = options;
  if (!((scene as unknown) instanceof kit.Scene)) {
    const advice =
      'For @babylonjs/core use gamespace/adapters/babylon, and for babylonjs use gamespace/adapters/babylon/bundle';
    throw new GamespaceError(
      'invalid-argument',
      `\`scene\` is not a Scene of the adapter's Babylon package. ${advice}`,
    );
  }
  const root = new kit.TransformNode('gamespace', scene);
  if (!scene.useRightHandedSystem) root.scaling.z = -1;
  const site: Site = { kit, scene, root, casters: new Set(), shadows: new Set() };
  const materials = createMaterials(site, !camera);
  const ownCamera = camera ? undefined : createCamera(site);

  const backend: Backend<TransformNode> = {
    objects: nativeObjects(site),
    createBatch: batchMaker(site, materials),
    createLight: (light) => createLight(site, light),
    setAmbient: ambientSetter(site),
    ownCamera,
    readViewpoint: camera && (() => readViewpoint(site, camera)),
    dispose() {
      root.dispose();
      materials.dispose();
      ownCamera?.dispose();
    },
  };
  return Object.assign(createStage(source, backend, options), { camera: camera ?? ownCamera!.camera });
}
