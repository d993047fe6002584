import type { Changes, Immutable, ValueOf } from 'gamespace';
import { quat, radians, vec3, type Quat } from 'gamespace/math';
import { Light } from 'gamespace/scene';
import type { Backend, LightState, LightView, Viewpoint } from '../backend.ts';
import { parseColor, type Rgb } from '../color.ts';
import type { Graph } from '../graph.ts';
import { columnOf, rigidPartOf } from '../matrix.ts';
import { Tracked } from '../tracked.ts';

type LightValue = Immutable<ValueOf<typeof Light>>;

/** WebGL2 promises no more uniform blocks and texture units than these need. */
const MOST_LIGHTS = 8;
const MOST_SHADOWS = 3;
const SHADOW_MAP_SIZES = { directional: 2048, spot: 1024, point: 512 };

/** Sums the ambient lights, and gives the engine the others that matter most. */
export class Lights {
  private readonly backend: Backend;
  private readonly graph: Graph;
  private readonly lights = new Tracked(Light);
  private readonly views = new Map<number, { view: LightView; state: LightState }>();
  private ambient: Rgb = [0, 0, 0];
  /** Whether the choice of lights, or the reach of a shadow, depends on where the camera is. */
  private followsViewpoint = false;

  constructor(backend: Backend, graph: Graph) {
    this.backend = backend;
    this.graph = graph;
  }

  apply(changes: Changes): void {
    this.lights.apply(changes);
  }

  update(viewpoint: Viewpoint, hasViewpointMoved: boolean): void {
    const { values, changed } = this.lights;
    for (const slot of values.keys()) if (this.graph.wasPlaced(slot)) changed.add(slot);
    if (changed.size === 0 && !(hasViewpointMoved && this.followsViewpoint)) return;

    const shown = [...values].filter(([slot]) => this.graph.isShown(slot));
    this.updateAmbient(shown.map(([, light]) => light).filter(({ kind }) => kind === 'ambient'));
    const others = shown.filter(([, { kind }]) => kind !== 'ambient');
    const chosen = new Map(this.byImportance(others, viewpoint).slice(0, MOST_LIGHTS));
    for (const slot of [...this.views.keys()]) if (!chosen.has(slot)) this.removeView(slot);

    let shadowCount = 0;
    this.followsViewpoint = others.length > MOST_SHADOWS;
    for (const [slot, light] of chosen) {
      const shadows = light.shadows && ++shadowCount <= MOST_SHADOWS;
      const isSun = shadows && light.kind === 'directional';
      const old = this.views.get(slot)?.state;
      this.followsViewpoint ||= isSun;
      if (old?.kind !== light.kind || old.shadows !== shadows) this.removeView(slot);
      else if (!changed.has(slot) && !(isSun && hasViewpointMoved)) continue;
      const state = this.stateOf(slot, { ...light, shadows }, viewpoint);
      const view = this.views.get(slot)?.view ?? this.backend.createLight(state);
      this.views.set(slot, { view, state });
      view.update(state);
    }
    changed.clear();
  }

  dispose(): void {
    for (const slot of [...this.views.keys()]) this.removeView(slot);
  }

  private removeView(slot: number): void {
    this.views.get(slot)?.view.dispose();
    this.views.delete(slot);
  }

  private updateAmbient(lights: readonly LightValue[]): void {
    const ambient = lights
      .map(({ color, intensity }) => parseColor(color, intensity))
      .reduce((sum, color): Rgb => [sum[0] + color[0], sum[1] + color[1], sum[2] + color[2]], [0, 0, 0]);
    if (ambient.join() !== this.ambient.join()) this.backend.setAmbient((this.ambient = ambient));
  }

  /** Directional lights first, and then those whose range comes nearest to the camera. */
  private byImportance(lights: [number, LightValue][], { position }: Viewpoint): [number, LightValue][] {
    const gap = ([slot, { kind, range }]: [number, LightValue]): number =>
      kind === 'directional'
        ? -Number.MAX_VALUE
        : vec3.distance(position, columnOf(this.graph.matrices, slot * 16, 3)) - range;
    return lights.sort((a, b) => gap(a) - gap(b) || a[0] - b[0]);
  }

  private stateOf(slot: number, light: LightValue, viewpoint: Viewpoint): LightState {
    const { shadows, range, shadowDistance } = light;
    const kind = light.kind as LightState['kind'];
    const { position, rotation: turn } = rigidPartOf(this.graph.matrices, slot * 16);
    const direction = quat.rotate(turn, vec3.forward);
    // Engines keep a shadow map upright, so its texels lie along these axes however the light is rolled.
    const rotation = quat.facing(direction);
    const outerAngle = radians(light.angle);
    return {
      ...{ kind, shadows, range, shadowDistance, position, rotation, outerAngle },
      color: parseColor(light.color, light.intensity),
      direction,
      // A smoothstep between equal edges is undefined.
      innerAngle: outerAngle * (1 - Math.max(light.softness, 0.01)),
      shadowMapSize: SHADOW_MAP_SIZES[kind],
      shadowBounds: shadowBounds(viewpoint, shadowDistance, rotation),
    };
  }
}

/** The smallest sphere around the view up to some depth. A sphere keeps its size as the camera turns. */
function shadowBounds(viewpoint: Viewpoint, distance: number, light: Quat): LightState['shadowBounds'] {
  const { near, orthographic } = viewpoint;
  const far = Math.max(Math.min(distance, viewpoint.far), near);
  const spread = viewpoint.halfWidth ** 2 + viewpoint.halfHeight ** 2;
  const depth = orthographic ? (near + far) / 2 : Math.min(((near + far) * (1 + spread)) / 2, far);
  const radius = Math.sqrt((far - depth) ** 2 + spread * (orthographic ? 1 : far * far));

  const centre = vec3.add(viewpoint.position, quat.rotate(viewpoint.rotation, vec3.of(0, 0, -depth)));
  const { x, y, z } = quat.rotate(quat.invert(light), centre);
  const texel = (2 * radius) / SHADOW_MAP_SIZES.directional;
  const snap = (value: number): number => Math.round(value / texel) * texel;
  return { centre: quat.rotate(light, vec3.of(snap(x), snap(y), z)), radius };
}
