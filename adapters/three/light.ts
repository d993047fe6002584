import { shadowView, type LightState, type LightView } from 'gamespace/adapters/stage';
import { DirectionalLight, PointLight, SpotLight, type Object3D } from 'three';

const LIGHTS = { directional: DirectionalLight, point: PointLight, spot: SpotLight };

/** In texels. It blurs about as much as the 3 × 3 filters of the other engines. */
const SHADOW_BLUR = 1.25;

export function createLight(root: Object3D, { kind, shadows }: LightState): LightView {
  // three divides by π where light meets a surface.
  const light = new LIGHTS[kind](0xffffff, Math.PI);
  light.castShadow = shadows;
  light.shadow.radius = SHADOW_BLUR;
  if ('target' in light) light.add(light.target.translateZ(-1));
  root.add(light);
  return {
    update(state) {
      light.color.fromArray(state.color);
      light.position.copy(state.position);
      light.quaternion.copy(state.rotation);
      if ('distance' in light) light.distance = state.range;
      if ('angle' in light) {
        light.angle = state.outerAngle;
        light.penumbra = 1 - state.innerAngle / state.outerAngle;
      }
      if (!shadows) return;
      const { camera, mapSize } = light.shadow;
      const { position, near, far } = shadowView(state);
      const { radius } = state.shadowBounds;
      light.position.copy(position);
      mapSize.setScalar(state.shadowMapSize);
      [camera.near, camera.far] = [near, far];
      if ('left' in camera)
        Object.assign(camera, { left: -radius, right: radius, top: radius, bottom: -radius });
      camera.updateProjectionMatrix();
    },
    dispose() {
      light.removeFromParent().dispose();
    },
  };
}
