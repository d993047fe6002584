import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Source } from 'gamespace';
import {
  createStage,
  Shared,
  type Adapter,
  type Backend,
  type StageOptions,
  type Surface,
} from 'gamespace/adapters/stage';
import { createBatch } from './batch.ts';
import { createCamera, readViewpoint } from './camera.ts';
import type { Scene } from './kit.ts';
import { ambientSetter, createLight } from './light.ts';
import { createMaterial } from './material.ts';
import type { Kit, Site } from './site.ts';

export interface BabylonAdapterOptions extends StageOptions {
  readonly scene: Scene;
  /** Your own camera. The game's cameras and background are then left unused. */
  readonly camera?: Camera;
}

export interface BabylonAdapter extends Adapter {
  /** Your camera, or else the one that the adapter made and set as the scene's active camera. */
  readonly camera: Camera;
}

export function createAdapter(kit: Kit, source: Source, options: BabylonAdapterOptions): BabylonAdapter {
  const { scene, camera } = options;
  const { activeCamera, clearColor } = scene;
  const root = new kit.TransformNode('gamespace', scene);
  if (!scene.useRightHandedSystem) root.scaling.z = -1;
  const site: Site = { kit, scene, root };
  const materials = new Shared(
    (surface: Surface) => createMaterial(site, surface),
    (material) => material.dispose(),
    () => true,
  );
  const ownCamera = camera ? undefined : createCamera(site);

  const backend: Backend = {
    createBatch: (batch) => createBatch(site, materials, batch),
    createLight: () => createLight(site),
    setAmbient: ambientSetter(site),
    ownCamera,
    readViewpoint: camera && (() => readViewpoint(site, camera)),
    dispose() {
      root.dispose();
      materials.dispose();
      ownCamera?.camera.dispose();
      if (ownCamera) Object.assign(scene, { activeCamera, clearColor });
    },
  };
  return Object.assign(createStage(source, backend, options), { camera: camera ?? ownCamera!.camera });
}
