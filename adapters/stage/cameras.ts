import type { Changes, Immutable, ValueOf } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Background, Camera } from 'gamespace/scene';
import type { Backend, Viewpoint } from './backend.ts';
import { parseColor } from './color.ts';
import type { Graph } from './graph.ts';
import { rigidPartOf } from './matrix.ts';
import { Tracked } from './tracked.ts';

type Lens = Immutable<ValueOf<typeof Camera>>;

/** A game with no camera is seen from here, so that a first attempt shows something. */
const FALLBACK_POSE = { position: vec3.of(0, 0, 10), rotation: quat.identity };
const FALLBACK_LENS: Lens = Camera.schema.parse({});

function viewpointOf(pose: Pick<Viewpoint, 'position' | 'rotation'>, lens: Lens, aspect: number): Viewpoint {
  const orthographic = lens.projection === 'orthographic';
  const widening = Math.max(lens.minAspect / aspect, 1);
  const halfHeight = widening * (orthographic ? lens.height / 2 : Math.tan((lens.fov * Math.PI) / 360));
  return {
    ...pose,
    orthographic,
    halfHeight,
    halfWidth: halfHeight * aspect,
    near: lens.near,
    far: Math.max(lens.far, lens.near * 1.001),
  };
}

/** Works out where the scene is seen from. */
export class Cameras {
  viewpoint: Viewpoint = viewpointOf(FALLBACK_POSE, FALLBACK_LENS, 1);
  private readonly backend: Backend;
  private readonly graph: Graph;
  private readonly cameras = new Tracked(Camera);
  private readonly background = new Tracked(Background);
  private activeSlot: number | undefined = undefined;
  private aspect = NaN;

  constructor(backend: Backend, graph: Graph) {
    this.backend = backend;
    this.graph = graph;
  }

  apply(changes: Changes): void {
    this.cameras.apply(changes);
    this.background.apply(changes);
  }

  /** Returns whether the viewpoint may have changed. */
  update(aspect: number): boolean {
    const { backend, cameras, background, graph } = this;
    if (backend.readViewpoint) {
      this.viewpoint = backend.readViewpoint();
      return true;
    }
    const color = background.changed.delete(0) && background.values.get(0)?.color;
    if (color) backend.ownCamera?.setBackground(parseColor(color));

    const slot = this.chooseCamera();
    const hasMoved = slot !== undefined && graph.wasPlaced(slot);
    if (!hasMoved && slot === this.activeSlot && aspect === this.aspect && cameras.changed.size === 0)
      return false;
    cameras.changed.clear();
    [this.activeSlot, this.aspect] = [slot, aspect];
    this.viewpoint =
      slot === undefined
        ? viewpointOf(FALLBACK_POSE, FALLBACK_LENS, aspect)
        : viewpointOf(rigidPartOf(graph.matrices, slot * 16), cameras.values.get(slot)!, aspect);
    backend.ownCamera?.setViewpoint(this.viewpoint);
    return true;
  }

  /** The highest priority wins, and then the lowest slot. */
  private chooseCamera(): number | undefined {
    let [best, bestPriority]: [number | undefined, number] = [undefined, -Infinity];
    for (const [slot, { priority }] of this.cameras.values) {
      const isBetter = priority > bestPriority || (priority === bestPriority && slot < best!);
      if (isBetter && this.graph.isShown(slot)) [best, bestPriority] = [slot, priority];
    }
    return best;
  }
}
