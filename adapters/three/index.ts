import type { Source } from 'gamespace';
import { createStage, Shared, type Adapter, type Backend, type StageOptions } from 'gamespace/adapters/stage';
import { AmbientLight, Color, Group, type Scene } from 'three';
import { createBatch } from './batch.ts';
import { GameCamera, readViewpoint, type ThreeCamera } from './camera.ts';
import { createLight } from './light.ts';
import { createMaterial } from './material.ts';

export interface ThreeAdapterOptions extends StageOptions {
  readonly scene: Scene;
  /** Your own camera. The game's cameras and background are then left unused. */
  readonly camera?: ThreeCamera;
}

export interface ThreeAdapter extends Adapter {
  /** The camera to render with. Read it each frame: it changes when the projection does. */
  readonly camera: ThreeCamera;
}

/** Shows a game in a three.js scene. */
export function threeAdapter(source: Source, options: ThreeAdapterOptions): ThreeAdapter {
  const { scene, camera } = options;
  const root = Object.assign(new Group(), { name: 'gamespace', matrixAutoUpdate: false });
  const ambient = new AmbientLight(0x000000, Math.PI);
  const materials = new Shared(
    createMaterial,
    (material) => material.dispose(),
    () => true,
  );
  const gameCamera = new GameCamera();
  const { background } = scene;
  scene.add(root.add(ambient));

  const backend: Backend = {
    createBatch: (batch) => createBatch(root, materials, batch),
    createLight: () => createLight(root),
    setAmbient: (color) => ambient.color.fromArray(color),
    ...(camera
      ? { readViewpoint: () => readViewpoint(camera) }
      : {
          ownCamera: {
            setViewpoint: (viewpoint) => gameCamera.show(viewpoint),
            setBackground: (color) => (scene.background = new Color().fromArray(color)),
          },
        }),
    dispose() {
      root.removeFromParent();
      materials.dispose();
      if (!camera) scene.background = background;
    },
  };
  const cameraInUse = { get: () => camera ?? gameCamera.active };
  return Object.defineProperty(createStage(source, backend, options), 'camera', cameraInUse) as ThreeAdapter;
}
