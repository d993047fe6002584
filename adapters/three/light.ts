import type { LightView } from 'gamespace/adapters/stage';
import { DirectionalLight, type Object3D } from 'three';

export function createLight(root: Object3D): LightView {
  // three divides by π where light meets a surface.
  const light = new DirectionalLight(0xffffff, Math.PI);
  light.target.position.set(0, 0, -1);
  root.add(light.add(light.target));
  return {
    update({ color, position, rotation }) {
      light.color.fromArray(color);
      light.position.copy(position);
      light.quaternion.copy(rotation);
    },
    dispose() {
      light.removeFromParent().dispose();
    },
  };
}
