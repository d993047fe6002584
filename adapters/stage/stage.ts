import { follow, type Entity, type EntityLike, type Source } from 'gamespace';
import { Selectable } from 'gamespace/scene';
import type { Subscription } from 'rxjs';
import type { Adapter, StageOptions } from './adapter.ts';
import type { Library } from './assets/assets.ts';
import type { Backend } from './backend.ts';
import { backstageOf } from './backstage.ts';
import { Cameras } from './camera/cameras.ts';
import { Rigs } from './camera/rigs.ts';
import type { ScreenPoint } from './camera/viewpoint.ts';
import { Drawing } from './draw/drawing.ts';
import { FEATURES, reportingGaps, type Feature } from './features.ts';
import { Figures } from './figures/figures.ts';
import { GameClock } from './game-clock.ts';
import { Graph } from './graph.ts';
import { Picking, type Hit } from './pick/picking.ts';
import { Pointer } from './pick/pointer.ts';
import { Highlights } from './things/highlights.ts';
import { Labels } from './things/labels.ts';
import { Lights } from './things/lights.ts';
import { Lines } from './things/lines.ts';
import { Shapes } from './things/shapes.ts';
import { Sprites } from './things/sprites.ts';

/** Makes an adapter from a backend. The stage does all the work that is the same for every engine. */
export function createStage(source: Source, backend: Backend, options: StageOptions = {}): Adapter {
  return new Stage(source, backend, options);
}

/** Hands each tick's changes to the parts of the stage, and runs them in order on each frame. */
class Stage implements Adapter {
  readonly features: readonly Feature[];
  readonly assets: Library;
  private readonly source: Source;
  private readonly options: StageOptions;
  private readonly clock = new GameClock();
  private readonly graph: Graph;
  private readonly drawing: Drawing;
  private readonly figures: Figures;
  private readonly sprites: Sprites;
  private readonly highlights: Highlights;
  private readonly labels: Labels | undefined;
  private readonly lights: Lights;
  private readonly cameras: Cameras;
  private readonly picking: Picking;
  private readonly pointer: Pointer | undefined;
  private readonly subscription: Subscription;
  private readonly disposables: readonly ({ dispose(): void } | undefined)[];
  private isDisposed = false;

  constructor(source: Source, given: Backend, options: StageOptions) {
    const backstage = backstageOf(source);
    backstage.configure(options);
    const backend = reportingGaps(given, (error) => backstage.report(error));
    const { canvas } = options;
    const graph = (this.graph = new Graph(source.viewer));
    const drawing = (this.drawing = new Drawing(backend, graph));
    const shapes = new Shapes(drawing, backstage.assets);
    const rigs = new Rigs(source, graph, backstage);
    this.source = source;
    this.options = options;
    this.features = backend.limits?.features ?? FEATURES;
    this.assets = backstage.assets;
    this.figures = new Figures(graph, drawing, backstage, source.tickRate);
    this.sprites = new Sprites(graph, drawing, backstage.assets);
    this.highlights = new Highlights(graph, drawing);
    this.labels = canvas && new Labels(graph, canvas);
    this.lights = new Lights(backend, graph);
    this.cameras = new Cameras(backend, graph, rigs);
    this.picking = new Picking(graph, drawing);
    this.pointer = canvas && new Pointer(canvas, this, rigs);

    const { clock, figures, sprites, highlights, labels, lights, cameras, picking, pointer } = this;
    const readers = [
      graph,
      clock,
      shapes,
      new Lines(drawing),
      sprites,
      figures,
      highlights,
      labels,
      lights,
      cameras,
      picking,
    ];
    this.disposables = [pointer, labels, shapes, sprites, figures, drawing, lights, given];
    this.subscription = follow(source).subscribe((changes) => {
      for (const reader of readers) reader?.apply(changes);
    });
    this.frame();
  }

  frame(fraction = 1): void {
    if (this.isDisposed) return;
    const { clock, cameras, figures } = this;
    const { canvas, aspect = 16 / 9 } = this.options;
    const now = performance.now();
    clock.update(fraction);
    figures.pose(clock.now, fraction);
    this.graph.update(fraction);
    figures.updateSkins();

    const hasViewpointMoved = cameras.update(
      canvas ? canvas.width / canvas.height || 1 : aspect,
      clock.elapsed / this.source.tickRate,
    );
    this.pointer?.update(now);
    this.highlights.update();
    for (const part of [this.lights, this.sprites, this.labels, this.drawing])
      part?.update(cameras.viewpoint, hasViewpointMoved);
    this.picking.update(now);
    this.assets.sweep();
  }

  pick(at: ScreenPoint): Hit | undefined {
    return this.picking.pick(this.cameras.viewpoint, at);
  }

  click(at: ScreenPoint): Entity | undefined {
    const target = this.pick(at)?.target;
    if (target !== undefined) this.press(target, performance.now());
    return target;
  }

  hover(target: Entity | undefined): void {
    this.highlights.hover(target);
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
    for (const part of this.disposables) part?.dispose();
    this.assets.sweep();
  }
}
