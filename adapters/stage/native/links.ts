import {
  changesOf,
  GamespaceError,
  isMovedBy,
  Name,
  Player,
  slotOf,
  type Changes,
  type Entity,
  type Source,
} from 'gamespace';
import { vec3 } from 'gamespace/math';
import { EngineOwned, Moved, Teleports, Transform } from 'gamespace/scene';
import type { Drawing } from '../draw/drawing.ts';
import type { Graph } from '../graph.ts';
import { columnOf, POSE_SIZE } from '../matrix.ts';
import type { BindOptions } from './api.ts';
import { Converter, type Scaled } from './converter.ts';
import type { NativeObjects } from './objects.ts';

/** Differences below this share of a number are rounding. */
const DRIFT_TOLERANCE = 1e-3;

/** One object that stands for one living entity. */
export interface Link<Native> extends Scaled<Native> {
  readonly entity: Entity;
  readonly options: BindOptions & { readonly followsOnly?: boolean };
  /** Whether the stage has hidden the object. It never shows one that it did not hide. */
  isHidden: boolean;
  /** The entity's next link. */
  next: Link<Native> | undefined;
}

/** Keeps linked objects and their entities in step, each from the side that owns it. */
export class Links<Native> {
  readonly converter: Converter<Native>;
  private readonly source: Source;
  private readonly graph: Graph;
  private readonly drawing: Drawing;
  private readonly objects: NativeObjects<Native>;
  /** Set if drift is to be reported. */
  private readonly onDrift: ((error: GamespaceError) => void) | undefined;
  private readonly firstLinks: (Link<Native> | undefined)[] = [];
  private readonly all = new Set<Link<Native>>();
  /** The links whose object leads, each with the pose that the space was last told. */
  private readonly leading = new Map<Link<Native>, Float32Array>();
  /** The links whose object must be put in place in the next frame, whoever owns it. */
  private readonly unplaced = new Set<Link<Native>>();

  constructor(
    source: Source,
    graph: Graph,
    drawing: Drawing,
    objects: NativeObjects<Native>,
    onDrift?: (error: GamespaceError) => void,
  ) {
    this.source = source;
    this.graph = graph;
    this.drawing = drawing;
    this.objects = objects;
    this.onDrift = onDrift;
    this.converter = new Converter(graph, objects);
  }

  get count(): number {
    return this.all.size;
  }

  /** An object that the engine owns stays where it is, unless the entity `hasReturned` by a restore or a respawn. */
  add(
    entity: Entity,
    scaled: Scaled<Native>,
    options: Link<Native>['options'],
    hasReturned: boolean,
  ): Link<Native> {
    const slot = slotOf(entity);
    while (this.firstLinks.length <= slot) this.firstLinks.push(undefined);
    const { object, scaleX, scaleY, scaleZ } = scaled;
    const link = {
      object,
      scaleX,
      scaleY,
      scaleZ,
      entity,
      options,
      isHidden: false,
      next: this.firstLinks[slot],
    };
    this.all.add((this.firstLinks[slot] = link));
    this.checkOwner(link);
    if (hasReturned || !this.leading.has(link)) this.unplaced.add(link);
    if (!options.keepLooks) this.drawing.setReplaced(slot, true);
    this.graph.touch(slot);
    return link;
  }

  remove(link: Link<Native>): void {
    const slot = slotOf(link.entity);
    const others = [...this.at(slot)].filter((other) => other !== link);
    [this.firstLinks[slot]] = others;
    others.forEach((other, index) => (other.next = others[index + 1]));
    for (const links of [this.all, this.leading, this.unplaced]) links.delete(link);
    if (link.isHidden) this.objects.setVisible(link.object, true);
    this.drawing.setReplaced(
      slot,
      others.some(({ options }) => !options.keepLooks),
    );
  }

  *at(slot: number): Generator<Link<Native>> {
    for (let link = this.firstLinks[slot]; link; link = link.next) yield link;
  }

  apply(changes: Changes): void {
    if (this.all.size === 0) return;
    const owners = changesOf(changes, EngineOwned);
    const relinked =
      changes.reset || changesOf(changes, Player) ? this.all : this.of(owners?.entities, owners?.removed);
    for (const link of relinked) if (this.checkOwner(link) || changes.reset) this.unplaced.add(link);
    if (this.leading.size === 0) return;

    for (const link of this.of(changesOf(changes, Teleports)?.entities)) this.unplaced.add(link);
    if (changesOf(changes, Transform) === undefined) return;
    const pose = new Float64Array(POSE_SIZE);
    for (const [link, told] of this.leading) {
      this.graph.poses.blend(pose, slotOf(link.entity), 1);
      if (this.unplaced.has(link) || Number.isNaN(told[0]) || !hasDrifted(pose, 0, told)) continue;
      this.reportDrift(
        link,
        'is owned by the engine, but a rule moved it. Use teleport, or remove EngineOwned first',
      );
      told.fill(NaN);
    }
  }

  /** To be called before the graph is updated, while it still has what the objects were last given. */
  checkDrift(): void {
    if (this.onDrift === undefined) return;
    const { matrices } = this.graph;
    for (const link of this.all) {
      const slot = slotOf(link.entity);
      if (
        this.leading.has(link) ||
        this.unplaced.has(link) ||
        link.options.followsOnly ||
        !this.graph.wasPosed(slot)
      )
        continue;
      const matrix = this.converter.worldMatrixOf(link);
      if (!hasDrifted(matrices, slot * 16, matrix)) continue;
      const how =
        vec3.distance(columnOf(matrix, 0, 3), columnOf(matrices, slot * 16, 3)) > DRIFT_TOLERANCE
          ? 'moved'
          : 'turned or scaled';
      this.reportDrift(
        link,
        `is owned by the space, but something in the engine ${how} its object. Send a command, or add EngineOwned`,
      );
    }
  }

  /** To be called after the graph is updated. */
  update(): void {
    if (this.all.size === 0) return;
    const { graph, firstLinks, leading, converter } = this;
    const { slots, count } = graph.placed;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (slot >= firstLinks.length) continue;
      for (let link = firstLinks[slot]; link; link = link.next) {
        if (link.isHidden === graph.isShown(slot))
          this.objects.setVisible(link.object, !(link.isHidden = !link.isHidden));
        if (graph.wasPosed(slot) && (leading.size === 0 || !leading.has(link))) converter.write(slot, link);
      }
    }
    for (const link of this.unplaced) {
      if (graph.wasPosed(slotOf(link.entity))) converter.write(slotOf(link.entity), link);
      leading.get(link)?.fill(NaN);
      if (leading.has(link)) link.options.onJump?.();
    }
    this.unplaced.clear();
    this.sendMoves();
  }

  /** Tells the space of each leading object that has moved. */
  sendMoves(): void {
    const moves = [];
    for (const [link, told] of this.leading) {
      const pose = this.converter.read(slotOf(link.entity), link);
      if (this.unplaced.has(link) || told.every((value, at) => value === Math.fround(pose[at]))) continue;
      told.set(pose);
      const [position, scale] = [0, 7].map((at) => vec3.of(told[at], told[at + 1], told[at + 2]));
      moves.push({
        entity: link.entity,
        to: { position, rotation: { x: told[3], y: told[4], z: told[5], w: told[6] }, scale },
      });
    }
    if (moves.length > 0) this.source.send(Moved({ moves }));
  }

  /** Returns whether the owner has changed. */
  private checkOwner(link: Link<Native>): boolean {
    const { world, viewer } = this.source;
    const leads =
      !link.options.followsOnly && viewer !== undefined && isMovedBy(world, link.entity, viewer.id);
    if (leads === this.leading.has(link)) return false;
    if (leads) this.leading.set(link, new Float32Array(POSE_SIZE).fill(NaN));
    else this.leading.delete(link);
    this.graph.jump(slotOf(link.entity));
    return true;
  }

  private of(...lists: (Iterable<Entity> | undefined)[]): Link<Native>[] {
    return lists
      .flatMap((entities) => [...(entities ?? [])])
      .flatMap((entity) => [...this.at(slotOf(entity))]);
  }

  private reportDrift({ entity }: Link<Native>, problem: string): void {
    const name = this.source.world.tryGet(entity, Name)?.name;
    this.onDrift?.(
      new GamespaceError('drift', `Entity ${name === undefined ? entity : JSON.stringify(name)} ${problem}`),
    );
  }
}

function hasDrifted(expected: ArrayLike<number>, at: number, actual: Float32Array): boolean {
  return actual.some(
    (value, index) => Math.abs(value - expected[at + index]) > DRIFT_TOLERANCE * (1 + Math.abs(value) / 100),
  );
}
