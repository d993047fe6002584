import type { LightView, Rgb } from 'gamespace/adapters/stage';
import type { HemisphericLight } from './kit.ts';
import type { Site } from './site.ts';

export function createLight({ kit, scene, root }: Site): LightView {
  const light = new kit.DirectionalLight('gamespace light', new kit.Vector3(), scene);
  light.parent = root;
  // PBR materials divide by π where light meets a surface.
  light.intensity = Math.PI;
  return {
    update({ color, direction }) {
      light.diffuse.fromArray(color);
      light.specular.fromArray(color);
      light.direction.set(direction.x, direction.y, direction.z);
    },
    dispose: () => light.dispose(),
  };
}

/** A sky and a ground of one colour make an ambient light, and leave the scene's own `ambientColor` alone. */
export function ambientSetter({ kit, scene, root }: Site): (color: Rgb) => void {
  let light: HemisphericLight | undefined;
  return (color) => {
    light ??= new kit.HemisphericLight('gamespace ambient', kit.Vector3.Up(), scene);
    light.parent = root;
    light.specular.setAll(0);
    light.diffuse.fromArray(color);
    light.groundColor.fromArray(color);
  };
}
