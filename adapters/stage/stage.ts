import { follow, type Entity, type EntityLike, type Source } from 'gamespace';
import { Selectable } from 'gamespace/scene';
import type { Subscription } from 'rxjs';
import type { Backend } from './backend.ts';
import { Cameras } from './cameras.ts';
import { Drawing } from './drawing.ts';
import { Graph } from './graph.ts';
import { Lights } from './lights.ts';
import { Picking, type Hit } from './picking.ts';
import { Pointer } from './pointer.ts';
import { Shapes } from './shapes.ts';
import type { ScreenPoint } from './viewpoint.ts';

export interface StageOptions {
  /** The canvas that the engine draws on. Clicks on it are sent to the game, and the view takes its shape. */
  readonly canvas?: HTMLCanvasElement;
  /** The width of the view over its height, where there is no canvas. The default is 16 / 9. */
  readonly aspect?: number;
}

/** Shows a source in an engine's scene, and sends clicks back. */
export interface Adapter {
  /**
   * Brings the scene up to date. Call it before each render, with the fraction that `space.pump`
   * returned: things are drawn that far between the last two ticks.
   */
  frame(fraction?: number): void;
  /** What is drawn at a point of the picture. */
  pick(at: ScreenPoint): Hit | undefined;
  /** Sends the command of the `Selectable` at a point, and returns its entity. */
  click(at: ScreenPoint): Entity | undefined;
  /** Where in the picture an entity is, if it is in view. */
  locate(entity: EntityLike): ScreenPoint | undefined;
  /** Removes all that the adapter added to the scene. */
  dispose(): void;
}

/** Makes an adapter from a backend. The stage does all the work that is the same for every engine. */
export function createStage(source: Source, backend: Backend, options: StageOptions = {}): Adapter {
  return new Stage(source, backend, options);
}

class Stage implements Adapter {
  private readonly source: Source;
  private readonly backend: Backend;
  private readonly options: StageOptions;
  private readonly graph: Graph;
  private readonly drawing: Drawing;
  private readonly lights: Lights;
  private readonly cameras: Cameras;
  private readonly picking: Picking;
  private readonly pointer: Pointer | undefined;
  private readonly subscription: Subscription;
  private isDisposed = false;

  constructor(source: Source, backend: Backend, options: StageOptions) {
    this.source = source;
    this.backend = backend;
    this.options = options;
    this.graph = new Graph(source.viewer);
    this.drawing = new Drawing(backend, this.graph);
    this.lights = new Lights(backend, this.graph);
    this.cameras = new Cameras(backend, this.graph);
    this.picking = new Picking(this.graph, this.drawing);
    const readers = [this.graph, new Shapes(this.drawing), this.lights, this.cameras, this.picking];
    this.subscription = follow(source).subscribe((changes) => {
      for (const reader of readers) reader.apply(changes);
    });
    this.frame();
    this.pointer = options.canvas && new Pointer(options.canvas, this);
  }

  frame(fraction = 1): void {
    if (this.isDisposed) return;
    const { canvas, aspect = 16 / 9 } = this.options;
    this.graph.update(fraction);
    const hasViewpointMoved = this.cameras.update(canvas ? canvas.width / canvas.height || 1 : aspect);
    this.lights.update();
    this.drawing.update(this.cameras.viewpoint, hasViewpointMoved);
    this.picking.update(performance.now());
    this.pointer?.update();
  }

  pick(at: ScreenPoint): Hit | undefined {
    return this.picking.pick(this.cameras.viewpoint, at);
  }

  click(at: ScreenPoint): Entity | undefined {
    const target = this.pick(at)?.target;
    if (target !== undefined) this.press(target, performance.now());
    return target;
  }

  press(target: Entity, at: number): void {
    const selectable = this.source.world.tryGet(target, Selectable);
    if (selectable?.enabled)
      this.source.send(selectable.send, { press: { at, shownAt: this.picking.shownAt(target) ?? at } });
  }

  locate(target: EntityLike): ScreenPoint | undefined {
    const entity = this.source.world.find(target);
    return entity && this.picking.locate(this.cameras.viewpoint, entity);
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.subscription.unsubscribe();
    for (const part of [this.pointer, this.drawing, this.lights, this.backend]) part?.dispose();
  }
}
