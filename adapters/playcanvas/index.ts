import type { Source } from 'gamespace';
import {
  createStage,
  type Adapter,
  type Backend,
  type Natives,
  type StageOptions,
  type Viewpoint,
} from 'gamespace/adapters/stage';
import { BoundingBox, Entity, Vec3, type AppBase } from 'playcanvas';
import { batchMaker } from './batch.ts';
import { createCamera, readViewpoint } from './camera.ts';
import { gammaColor } from './color.ts';
import { createLight } from './light.ts';
import { createMaterials } from './material.ts';
import { nativeObjects } from './objects.ts';

export interface PlaycanvasAdapterOptions extends StageOptions {
  /** It needs the camera and light component systems. */
  readonly app: AppBase;
  /** The entity of your own camera. The game's cameras, background and fog are then left unused. */
  readonly camera?: Entity;
}

export interface PlaycanvasAdapter extends Adapter, Natives<Entity> {
  /** The entity of your camera, or else of the one that the adapter made. */
  readonly camera: Entity;
}

/** How many metres from the camera things cast shadows, at the least. */
const REACH = 64;

/** Shows a game in a PlayCanvas application. */
export function playcanvasAdapter(source: Source, options: PlaycanvasAdapterOptions): PlaycanvasAdapter {
  const { app, camera } = options;
  // Entities are always given their application, or they join whichever one was made last.
  const root = new Entity('gamespace', app);
  app.root.addChild(root);
  const ambient = new Float32Array(3);
  const sceneAmbient = app.scene.ambientLight;
  const materials = createMaterials(app.graphicsDevice, !camera, ambient);
  const ownCamera = camera ? undefined : createCamera(app, root);
  const reach = new BoundingBox(new Vec3(), new Vec3(REACH, REACH, REACH));
  const centreReach = (viewpoint: Viewpoint): Viewpoint => {
    reach.center.set(viewpoint.position.x, viewpoint.position.y, viewpoint.position.z);
    return viewpoint;
  };

  const backend: Backend<Entity> = {
    objects: nativeObjects(app, root),
    interleaved: true,
    createBatch: batchMaker(app, root, materials, reach),
    createLight: (light) => createLight(app, root, light, reach),
    setAmbient(color) {
      // There is only the scene's ambient light, so in somebody else's view ours lights our objects alone.
      if (camera) ambient.set(color);
      else app.scene.ambientLight = gammaColor(color);
    },
    ownCamera: ownCamera && { ...ownCamera, setViewpoint: (to) => ownCamera.setViewpoint(centreReach(to)) },
    readViewpoint: camera && (() => centreReach(readViewpoint(camera))),
    dispose() {
      if (!camera) app.scene.ambientLight = sceneAmbient;
      root.destroy();
      materials.dispose();
    },
  };
  return Object.assign(createStage(source, backend, options), { camera: camera ?? ownCamera!.entity });
}
