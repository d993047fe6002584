import type { Changes } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Light } from 'gamespace/scene';
import type { Backend, LightState, LightView } from './backend.ts';
import { parseColor, type Rgb } from './color.ts';
import type { Graph } from './graph.ts';
import { rigidPartOf } from './matrix.ts';
import { Tracked } from './tracked.ts';

/** Sums the ambient lights, and gives the engine the others. */
export class Lights {
  private readonly backend: Backend;
  private readonly graph: Graph;
  private readonly lights = new Tracked(Light);
  private readonly views = new Map<number, LightView>();
  private ambient: Rgb = [0, 0, 0];

  constructor(backend: Backend, graph: Graph) {
    this.backend = backend;
    this.graph = graph;
  }

  apply(changes: Changes): void {
    this.lights.apply(changes);
  }

  update(): void {
    const { values, changed } = this.lights;
    for (const slot of values.keys()) if (this.graph.wasPlaced(slot)) changed.add(slot);
    if (changed.size === 0) return;
    for (const slot of changed) this.updateView(slot);
    changed.clear();

    const ambient = [...values]
      .filter(([slot, { kind }]) => kind === 'ambient' && this.graph.isShown(slot))
      .map(([, { color, intensity }]) => parseColor(color, intensity))
      .reduce((sum, color): Rgb => [sum[0] + color[0], sum[1] + color[1], sum[2] + color[2]], [0, 0, 0]);
    if (ambient.join() !== this.ambient.join()) this.backend.setAmbient((this.ambient = ambient));
  }

  dispose(): void {
    for (const view of this.views.values()) view.dispose();
  }

  private updateView(slot: number): void {
    const light = this.lights.values.get(slot);
    if (light === undefined || light.kind === 'ambient' || !this.graph.isShown(slot)) {
      this.views.get(slot)?.dispose();
      this.views.delete(slot);
      return;
    }
    const { position, rotation } = rigidPartOf(this.graph.matrices, slot * 16);
    const color = parseColor(light.color, light.intensity);
    const state: LightState = {
      kind: light.kind,
      color,
      position,
      rotation,
      direction: quat.rotate(rotation, vec3.forward),
    };
    if (!this.views.has(slot)) this.views.set(slot, this.backend.createLight(state));
    this.views.get(slot)!.update(state);
  }
}
