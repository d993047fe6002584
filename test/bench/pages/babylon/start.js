import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { FOV, SUN } from '../scenes.js';

export function start(canvas, { eye, target }) {
  const engine = new Engine(canvas.getContext('webgl2'), undefined, { doNotHandleContextLost: true });
  const scene = Object.assign(new Scene(engine), {
    useRightHandedSystem: true,
    useConstantAnimationDeltaTime: true,
  });
  scene.detachControl();
  scene.clearColor.set(0, 0, 0, 1);
  const camera = Object.assign(new TargetCamera('eye', new Vector3(...eye), scene), {
    fov: (FOV * Math.PI) / 180,
  });
  camera.setTarget(new Vector3(...target));
  new DirectionalLight('sun', new Vector3(...SUN).negate(), scene).intensity = 0.7;
  new HemisphericLight('sky', Vector3.Up(), scene).groundColor.setAll(0.4);
  const render = () => {
    engine.beginFrame();
    scene.render();
    engine.endFrame();
  };
  return { scene, render };
}

/** Spares Babylon the culling and the bounds of a mesh. */
export function unculled(mesh) {
  return Object.assign(mesh, {
    alwaysSelectAsActiveMesh: true,
    doNotSyncBoundingInfo: true,
    isPickable: false,
  });
}
