import type { Source } from 'gamespace';
import {
  createStage,
  Shared,
  type Adapter,
  type Backend,
  type StageOptions,
  type Surface,
} from 'gamespace/adapters/stage';
import { Entity, type AppBase } from 'playcanvas';
import { createBatch } from './batch.ts';
import { createCamera, readViewpoint } from './camera.ts';
import { ambientSetter, createLight } from './light.ts';
import { createMaterial } from './material.ts';

export interface PlaycanvasAdapterOptions extends StageOptions {
  /** It needs the camera and light component systems. */
  readonly app: AppBase;
  /** The entity of your own camera. The game's cameras and background are then left unused. */
  readonly camera?: Entity;
}

export interface PlaycanvasAdapter extends Adapter {
  /** The entity of your camera, or else of the one that the adapter made. */
  readonly camera: Entity;
}

/** Shows a game in a PlayCanvas application. */
export function playcanvasAdapter(source: Source, options: PlaycanvasAdapterOptions): PlaycanvasAdapter {
  const { app, camera } = options;
  // Entities are always given their application, or they join whichever one was made last.
  const root = new Entity('gamespace', app);
  app.root.addChild(root);
  const materials = new Shared(
    (surface: Surface) => createMaterial(app, surface),
    (material) => material.destroy(),
    () => true,
  );
  const ownCamera = camera ? undefined : createCamera(app, root);
  const setAmbient = ambientSetter(app);

  const backend: Backend = {
    interleaved: true,
    createBatch: (batch) => createBatch(app, root, materials, batch),
    createLight: () => createLight(app, root),
    setAmbient,
    ownCamera,
    readViewpoint: camera && (() => readViewpoint(camera)),
    dispose() {
      setAmbient([0, 0, 0]);
      root.destroy();
      materials.dispose();
    },
  };
  return Object.assign(createStage(source, backend, options), { camera: camera ?? ownCamera!.entity });
}
