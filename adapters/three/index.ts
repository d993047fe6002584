import type { Source } from 'gamespace';
import {
  createStage,
  type Adapter,
  type Backend,
  type Natives,
  type StageOptions,
} from 'gamespace/adapters/stage';
import { AmbientLight, Color, Fog, Group, type Object3D, type Scene } from 'three';
import { batchMaker } from './batch.ts';
import { GameCamera, readViewpoint, type ThreeCamera } from './camera.ts';
import { createLight } from './light.ts';
import { createLooks } from './material.ts';
import { nativeObjects } from './objects.ts';

export interface ThreeAdapterOptions extends StageOptions {
  readonly scene: Scene;
  /** Your own camera. The game's cameras, background and fog are then left unused. */
  readonly camera?: ThreeCamera;
}

export interface ThreeAdapter extends Adapter, Natives<Object3D> {
  /** The camera to render with. Read it each frame: it changes when the projection does. */
  readonly camera: ThreeCamera;
}

/** Shows a game in a three.js scene. */
export function threeAdapter(source: Source, options: ThreeAdapterOptions): ThreeAdapter {
  const { scene, camera } = options;
  const root = Object.assign(new Group(), { name: 'gamespace', matrixAutoUpdate: false });
  const ambient = new AmbientLight(0x000000, Math.PI);
  const looks = createLooks(!camera);
  const gameCamera = new GameCamera();
  const gameFog = new Fog(0);
  const { background, fog } = scene;
  scene.add(root.add(ambient));

  const backend: Backend<Object3D> = {
    objects: nativeObjects(scene, root, () => camera ?? gameCamera.active),
    createBatch: batchMaker(root, looks),
    createLight: (light) => createLight(root, light),
    setAmbient: (color) => ambient.color.fromArray(color),
    ...(camera
      ? { readViewpoint: () => readViewpoint(camera) }
      : {
          ownCamera: {
            setViewpoint: (viewpoint) => gameCamera.show(viewpoint),
            setBackground: (color) => (scene.background = new Color().fromArray(color)),
            setFog(state) {
              scene.fog = state ? Object.assign(gameFog, { near: state.near, far: state.far }) : fog;
              if (state) gameFog.color.fromArray(state.color);
            },
          },
        }),
    dispose() {
      root.removeFromParent();
      looks.dispose();
      if (!camera) Object.assign(scene, { background, fog });
    },
  };
  const cameraInUse = { get: () => camera ?? gameCamera.active };
  return Object.defineProperty(createStage(source, backend, options), 'camera', cameraInUse) as ThreeAdapter;
}
