import {
  SHADOW_OFFSET,
  shadowView,
  type LightState,
  type LightView,
  type Rgb,
} from 'gamespace/adapters/stage';
import type { DirectionalLight, HemisphericLight, PointLight, ShadowGenerator, SpotLight } from './kit.ts';
import type { Site } from './site.ts';

type Light = DirectionalLight | PointLight | SpotLight;

function lightOfKind({ kit, scene }: Site, kind: LightState['kind']): Light {
  const [name, position, direction] = ['gamespace light', new kit.Vector3(), kit.Vector3.Down()];
  if (kind === 'point') return new kit.PointLight(name, position, scene);
  if (kind === 'spot') return new kit.SpotLight(name, position, direction, 1, 0, scene);
  return new kit.DirectionalLight(name, direction, scene);
}

function createShadows({ kit, scene, casters }: Site, light: Light, size: number): ShadowGenerator {
  const generator = new kit.ShadowGenerator(size, light, false, null, true);
  // For a point light Babylon puts Poisson sampling in its place.
  generator.usePercentageCloserFiltering = true;
  generator.filteringQuality = kit.ShadowGenerator.QUALITY_MEDIUM;
  generator.transparencyShadow = true;
  generator.bias = 0;
  const engine = scene.getEngine();
  // Each generator would wait for a new import of the shaders that the kit has, and miss a frame.
  if (!engine.isWebGPU) Object.assign(generator, { _shadersLoaded: true });
  const offset = (slope: number, units: number) => (): void => {
    engine.setZOffset(slope);
    engine.setZOffsetUnits(units);
  };
  generator.onBeforeShadowMapRenderObservable.add(offset(SHADOW_OFFSET.slope, SHADOW_OFFSET.units));
  generator.onAfterShadowMapRenderObservable.add(offset(0, 0));
  generator.getShadowMap()!.renderList = [...casters];
  return generator;
}

export function createLight(site: Site, { kind, shadows, shadowMapSize }: LightState): LightView {
  const { kit } = site;
  const light = lightOfKind(site, kind);
  light.parent = site.root;
  // PBR materials divide by π where light meets a surface.
  light.intensity = Math.PI;
  light.falloffType = kit.PointLight.FALLOFF_GLTF;
  const generator = shadows ? createShadows(site, light, shadowMapSize) : undefined;
  if (generator) site.shadows.add(generator);
  return {
    update(state) {
      const { color, direction } = state;
      const { position, near, far } = shadows ? shadowView(state) : { ...state, near: 0, far: 0 };
      light.diffuse.fromArray(color);
      light.specular.fromArray(color);
      light.position.set(position.x, position.y, position.z);
      // A point light with a direction casts its shadows that way alone.
      if (kind !== 'point') light.direction.set(direction.x, direction.y, direction.z);
      if (kind !== 'directional') light.range = state.range;
      if (light instanceof kit.SpotLight)
        [light.angle, light.innerAngle] = [2 * state.outerAngle, 2 * state.innerAngle];
      if (!shadows) return;
      [light.shadowMinZ, light.shadowMaxZ] = [near, far];
      if (light instanceof kit.DirectionalLight) light.shadowFrustumSize = 2 * state.shadowBounds.radius;
    },
    dispose() {
      if (generator) site.shadows.delete(generator);
      light.dispose();
    },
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
