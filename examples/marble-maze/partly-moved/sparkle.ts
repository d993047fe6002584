import * as BABYLON from 'babylonjs';
import type { Extra } from 'gamespace/adapters/stage';

/** Babylon's own particles, rising from an object. */
export function sparkle(object: BABYLON.TransformNode): Extra<unknown> {
  const scene = object.getScene();
  const particles = new BABYLON.ParticleSystem('sparkle', 20, scene);
  const emitter = (particles.emitter = object.getAbsolutePosition().clone());
  particles.particleTexture = BABYLON.RawTexture.CreateRGBATexture(
    new Uint8Array([255, 150, 0, 255]),
    1,
    1,
    scene,
  );
  particles.blendMode = BABYLON.ParticleSystem.BLENDMODE_STANDARD;
  particles.colorDead = new BABYLON.Color4(1, 1, 1, 0);
  particles.createSphereEmitter(0.3);
  Object.assign(particles, {
    minSize: 0.07,
    maxSize: 0.12,
    minEmitPower: 0.1,
    maxEmitPower: 0.3,
    emitRate: 12,
  });
  particles.start();
  return {
    frame: () => emitter.copyFrom(object.getAbsolutePosition()),
    seek: () => particles.reset(),
    dispose: () => particles.dispose(),
  };
}
