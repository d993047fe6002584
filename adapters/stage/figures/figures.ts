import { changesOf, Parent, type Changes } from 'gamespace';
import { Animation, Model, ModelPart, Morphs } from 'gamespace/scene';
import type { Lease } from '../assets/assets.ts';
import type { LoadedModel } from '../assets/model.ts';
import type { Backstage } from '../backstage.ts';
import type { Drawing } from '../draw/drawing.ts';
import { Piece } from '../draw/piece.ts';
import { primitive } from '../draw/primitives.ts';
import { FAULT_COLOR, UNLIT } from '../draw/surface.ts';
import type { Graph } from '../graph.ts';
import { Tracked } from '../tracked.ts';
import { Figure, type ModelValue } from './figure.ts';
import { unknownName } from './names.ts';
import { Plan } from './plan.ts';

/** An entity with a `Model`. It has a figure once the file has loaded, or a placeholder if that failed. */
interface Actor {
  value: ModelValue;
  readonly lease: Lease<LoadedModel>;
  figure?: Figure;
  placeholder?: Piece;
}

/** Turns each `Model` into a figure, and poses those that need it. */
export class Figures {
  private readonly graph: Graph;
  private readonly drawing: Drawing;
  private readonly backstage: Backstage;
  private readonly tickRate: number;
  private readonly models = new Tracked(Model);
  private readonly parts = new Tracked(ModelPart);
  private readonly animations = new Tracked(Animation);
  private readonly morphs = new Tracked(Morphs);
  private readonly actors = new Map<number, Actor>();
  /** The parent that each part had when it was last looked at. */
  private readonly partOwners = new Map<number, number>();
  private readonly unbuilt = new Set<number>();
  private readonly unposed = new Set<Figure>();
  private readonly playing = new Set<Figure>();
  private readonly jointed = new Set<Figure>();
  private readonly skinned = new Set<Figure>();
  private posedAt = NaN;

  constructor(graph: Graph, drawing: Drawing, backstage: Backstage, tickRate: number) {
    this.graph = graph;
    this.drawing = drawing;
    this.backstage = backstage;
    this.tickRate = tickRate;
  }

  apply(changes: Changes): void {
    const { models, parts, animations, morphs } = this;
    for (const tracked of [models, parts, animations, morphs]) tracked.apply(changes);
    if (changes.reset) for (const slot of this.actors.keys()) this.strike(slot);
    models.drain((slot, value) => this.recast(slot, value));

    if (parts.values.size > 0 && changesOf(changes, Parent)) {
      for (const [part, owner] of this.partOwners)
        if (this.graph.parentOf(part) !== owner) parts.changed.add(part);
    }
    parts.drain((slot, part) => {
      this.strike(this.partOwners.get(slot) ?? 0);
      this.partOwners.delete(slot);
      if (part === undefined) return;
      this.partOwners.set(slot, this.graph.parentOf(slot));
      this.strike(this.graph.parentOf(slot));
    });
    for (const tracked of [animations, morphs]) tracked.drain((slot) => this.direct(slot));
  }

  /** To be called before the graph is updated, as parts ride on the poses. */
  pose(now: number, fraction: number): void {
    const { unposed, playing, tickRate } = this;
    if (this.unbuilt.size > 0) for (const slot of [...this.unbuilt]) this.build(slot);
    if (now !== this.posedAt) for (const figure of playing) unposed.add(figure);
    this.posedAt = now;
    for (const figure of this.jointed) {
      for (const part of figure.parts.values())
        if (this.graph.isChanging(part, fraction)) unposed.add(figure);
    }
    if (unposed.size === 0) return;
    for (const figure of unposed) {
      const [animation, weights] = [
        this.animations.values.get(figure.slot),
        this.morphs.values.get(figure.slot)?.weights,
      ];
      if (figure.pose({ animation, weights, now, tickRate, fraction })) playing.add(figure);
      else playing.delete(figure);
    }
    unposed.clear();
  }

  /** To be called after the graph is updated. */
  updateSkins(): void {
    for (const figure of this.skinned) if (this.graph.wasPlaced(figure.slot)) figure.updateSkins();
  }

  dispose(): void {
    for (const { lease } of this.actors.values()) lease.release();
  }

  private recast(slot: number, value: ModelValue | undefined): void {
    const actor = this.actors.get(slot);
    if (actor && value?.src === actor.value.src) {
      const isSamePlan =
        value.node === actor.value.node && value.omit.join('\0') === actor.value.omit.join('\0');
      actor.value = value;
      if (!isSamePlan) this.strike(slot);
      if (actor.figure) this.checkColors(actor);
      actor.figure?.restyle(value);
      return;
    }
    this.strike(slot);
    actor?.lease.release();
    this.actors.delete(slot);
    this.unbuilt.delete(slot);
    if (value === undefined) return;
    this.actors.set(slot, {
      value,
      lease: this.backstage.assets.take('model', value.src, () => this.unbuilt.add(slot)),
    });
    this.unbuilt.add(slot);
  }

  /** Takes down what an entity shows, to be built again in the next frame. */
  private strike(slot: number): void {
    const actor = this.actors.get(slot);
    if (actor === undefined) return;
    const { figure, placeholder } = actor;
    if (placeholder) this.drawing.remove(placeholder);
    if (figure)
      for (const set of [this.unposed, this.playing, this.jointed, this.skinned]) set.delete(figure);
    figure?.dispose();
    actor.figure = actor.placeholder = undefined;
    this.unbuilt.add(slot);
  }

  private build(slot: number): void {
    this.unbuilt.delete(slot);
    const actor = this.actors.get(slot)!;
    const { value, lease } = actor;
    const { status, value: model } = lease.asset;
    if (status === 'loading') return;
    if (model === undefined || (value.node !== '' && !this.has(actor, 'node', value.node))) {
      actor.placeholder = new Piece(slot, {
        mesh: primitive('box'),
        surface: UNLIT,
        color: FAULT_COLOR,
        opacity: 1,
      });
      return this.drawing.add(actor.placeholder);
    }

    const indexOf = (node: string): number => model.nodeIndices.get(node)!;
    const omitted = value.omit.filter((node) => this.has(actor, 'node', node)).map(indexOf);
    const plan = Plan.of(model, value.node === '' ? undefined : indexOf(value.node), omitted);
    const parts = new Map<number, number>();
    for (const child of this.graph.childrenOf(slot).sort((a, b) => b - a)) {
      const node = this.parts.values.get(child)?.node;
      if (node !== undefined && this.has(actor, 'node', node) && plan.has(indexOf(node) - plan.first))
        parts.set(indexOf(node) - plan.first, child);
    }
    this.checkColors(actor);
    const figure = (actor.figure = new Figure(this.graph, this.drawing, slot, model, plan, value, parts));
    if (parts.size > 0) this.jointed.add(figure);
    if (figure.skins.size > 0) this.skinned.add(figure);
    if (parts.size > 0 || this.animations.values.has(slot) || this.morphs.values.has(slot)) this.direct(slot);
  }

  /** Has an entity posed again, as its animation or its morph weights have changed. */
  private direct(slot: number): void {
    const actor = this.actors.get(slot);
    if (actor?.figure === undefined) return;
    this.unposed.add(actor.figure);
    const clip = this.animations.values.get(slot)?.clip;
    if (clip) this.has(actor, 'clip', clip);
    for (const name in this.morphs.values.get(slot)?.weights) this.has(actor, 'morph target', name);
  }

  private checkColors(actor: Actor): void {
    for (const name in actor.value.colors) this.has(actor, 'material', name);
  }

  /** Whether a loaded model has a name. One that it lacks is reported. */
  private has({ lease, value }: Actor, kind: Parameters<typeof unknownName>[2], name: string): boolean {
    const error = unknownName(lease.asset.value!, value.src, kind, name);
    if (error) this.backstage.report(error);
    return error === undefined;
  }
}
