import type { LightView, Rgb } from 'gamespace/adapters/stage';
import { Color, Entity, type AppBase } from 'playcanvas';

/** PlayCanvas takes colours in gamma space, and raises them to the power 2.2. */
export function gammaColor([red, green, blue]: Rgb): Color {
  return new Color(red, green, blue).gamma();
}

export function createLight(app: AppBase, root: Entity): LightView {
  const entity = new Entity('gamespace light', app);
  entity.addComponent('light', { type: 'directional' });
  root.addChild(entity);
  return {
    update({ color, rotation }) {
      entity.light!.color = gammaColor(color);
      entity.setLocalRotation(rotation.x, rotation.y, rotation.z, rotation.w);
      // Its lights shine along −Y.
      entity.rotateLocal(90, 0, 0);
    },
    dispose: () => entity.destroy(),
  };
}

/** There is only the scene's ambient light, so the game's is added to what the scene had. */
export function ambientSetter({ scene }: AppBase): (color: Rgb) => void {
  let added: Rgb = [0, 0, 0];
  return (color) => {
    const { r, g, b } = scene.ambientLight.clone().linear();
    const channel = (current: number, at: number): number => Math.max(current - added[at], 0) + color[at];
    scene.ambientLight = gammaColor([channel(r, 0), channel(g, 1), channel(b, 2)]);
    added = color;
  };
}
