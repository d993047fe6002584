import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { fieldOfView, toSrgb, viewpointFrom, type Backend, type Viewpoint } from 'gamespace/adapters/stage';
import type { Site } from './site.ts';

/** Makes the scene's active camera, for the game to steer. */
export function createCamera({
  kit,
  scene,
}: Site): Backend['ownCamera'] & { camera: Camera; dispose(): void } {
  const { activeCamera, clearColor, fogMode, fogColor, fogStart, fogEnd } = scene;
  const fogBefore = { fogMode, fogColor, fogStart, fogEnd };
  const camera = new kit.TargetCamera('gamespace camera', new kit.Vector3(), scene);
  const turn = (camera.rotationQuaternion = new kit.Quaternion());
  const mirror = scene.useRightHandedSystem ? 1 : -1;
  scene.activeCamera = camera;
  return {
    camera,
    setViewpoint(viewpoint) {
      const { position, rotation, halfWidth, halfHeight } = viewpoint;
      camera.position.set(position.x, position.y, position.z * mirror);
      turn.set(rotation.x * mirror, rotation.y * mirror, rotation.z, rotation.w);
      kit.Vector3.UpReadOnly.rotateByQuaternionToRef(turn, camera.upVector);
      camera.mode = viewpoint.orthographic
        ? kit.TargetCamera.ORTHOGRAPHIC_CAMERA
        : kit.TargetCamera.PERSPECTIVE_CAMERA;
      camera.fov = fieldOfView(viewpoint);
      [camera.orthoLeft, camera.orthoRight, camera.orthoBottom, camera.orthoTop] = [
        -halfWidth,
        halfWidth,
        -halfHeight,
        halfHeight,
      ];
      [camera.minZ, camera.maxZ] = [viewpoint.near, viewpoint.far];
    },
    setBackground(color) {
      scene.clearColor = new kit.Color4(...toSrgb(color), 1);
    },
    setFog(fog) {
      if (fog === undefined) return void Object.assign(scene, fogBefore);
      scene.fogMode = kit.Scene.FOGMODE_LINEAR;
      scene.fogColor = new kit.Color3(...toSrgb(fog.color));
      [scene.fogStart, scene.fogEnd] = [fog.near, fog.far];
    },
    dispose() {
      camera.dispose();
      Object.assign(scene, { activeCamera, clearColor }, fogBefore);
    },
  };
}

export function readViewpoint({ scene }: Site, camera: Camera): Viewpoint {
  const world = [...camera.getWorldMatrix().m];
  // Mirroring Z on both sides of the matrix turns a left-handed camera, which faces +Z, into ours.
  if (!scene.useRightHandedSystem) for (const at of [2, 6, 8, 9, 14]) world[at] *= -1;
  return viewpointFrom(world, camera.getProjectionMatrix().m, camera.minZ, camera.maxZ || Infinity);
}
