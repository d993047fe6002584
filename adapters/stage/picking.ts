import { slotOf, type Changes, type Entity } from 'gamespace';
import { vec3, type Vec3 } from 'gamespace/math';
import { Selectable } from 'gamespace/scene';
import type { Viewpoint } from './backend.ts';
import type { Drawing } from './drawing.ts';
import type { Graph } from './graph.ts';
import { columnOf, transformPoint } from './matrix.ts';
import { boundsOf } from './mesh.ts';
import { raycast } from './raycast.ts';
import { Tracked } from './tracked.ts';
import { project, rayThrough, type ScreenPoint } from './viewpoint.ts';

/** What is under a point of the picture. */
export interface Hit {
  /** The entity that is drawn there. */
  readonly entity: Entity;
  /** That entity or its nearest ancestor with a `Selectable`, if that is enabled. */
  readonly target: Entity | undefined;
  /** Where in the world the surface is. */
  readonly point: Vec3;
}

/** Finds what the player is pointing at, in the picture as it was last drawn. */
export class Picking {
  private readonly graph: Graph;
  private readonly drawing: Drawing;
  private readonly selectables = new Tracked(Selectable);
  private readonly shownTimes = new Map<number, number>();

  constructor(graph: Graph, drawing: Drawing) {
    this.graph = graph;
    this.drawing = drawing;
  }

  apply(changes: Changes): void {
    this.selectables.apply(changes);
  }

  /** Notes when each target appeared. One whose `Selectable` changed counts as a new target. */
  update(now: number): void {
    const { changed, values } = this.selectables;
    const { slots, count } = this.graph.toggled;
    for (let index = 0; index < count; index++) if (values.has(slots[index])) changed.add(slots[index]);
    if (changed.size === 0) return;
    for (const slot of changed) {
      if (values.has(slot)) this.shownTimes.set(slot, now);
      else this.shownTimes.delete(slot);
    }
    changed.clear();
  }

  shownAt(target: Entity): number | undefined {
    return this.shownTimes.get(slotOf(target));
  }

  /** What is opaque blocks a click. What is translucent lets it through, unless it is selectable. */
  pick(viewpoint: Viewpoint, at: ScreenPoint): Hit | undefined {
    const ray = rayThrough(viewpoint, at);
    const strike = raycast(
      ray,
      this.drawing.allInstances(),
      ({ surface, slot }) => !surface.translucent || this.selectableAt(slot) !== 0,
    );
    if (strike === undefined) return undefined;
    const { handles } = this.graph;
    const selectable = this.selectableAt(strike.piece.slot);
    return {
      entity: handles[strike.piece.slot] as Entity,
      target: this.selectables.values.get(selectable)?.enabled ? (handles[selectable] as Entity) : undefined,
      point: vec3.add(ray.origin, vec3.scale(ray.direction, strike.depth)),
    };
  }

  /** A point where the entity or one of its descendants can be seen, or failing that, where its origin is. */
  locate(viewpoint: Viewpoint, entity: Entity): ScreenPoint | undefined {
    const root = slotOf(entity);
    if (this.graph.handles[root] !== entity || !this.graph.isShown(root)) return undefined;
    const family = new Set(this.graph.family(root));
    const spots = [...family]
      .flatMap((slot) => [...this.drawing.piecesOf(slot)])
      .flatMap(({ home, index, mesh }) => {
        if (home === undefined) return [];
        const { centre, radius } = boundsOf(mesh);
        const toWorld = (point: Vec3): Vec3 =>
          transformPoint(home.batch.matrices, index * home.stride, point);
        const size = vec3.distance(
          toWorld(centre),
          toWorld(vec3.add(centre, vec3.of(radius, radius, radius))),
        );
        return [{ size, centre: toWorld(centre) }];
      })
      .sort((a, b) => b.size - a.size);

    const onScreen = (point: Vec3): ScreenPoint | undefined => {
      const at = project(viewpoint, point);
      return at && Math.min(at.x, at.y) >= 0 && Math.max(at.x, at.y) <= 1 ? at : undefined;
    };
    for (const { centre } of spots) {
      const at = onScreen(centre);
      if (at && family.has(slotOf(this.pick(viewpoint, at)?.entity ?? 0))) return at;
    }
    return onScreen(columnOf(this.graph.matrices, root * 16, 3));
  }

  private selectableAt(slot: number): number {
    while (slot !== 0 && !this.selectables.values.has(slot)) slot = this.graph.parentOf(slot);
    return slot;
  }
}
