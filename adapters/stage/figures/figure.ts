import type { Immutable, ValueOf } from 'gamespace';
import type { MaterialData, Skin } from 'gamespace/adapters/gltf';
import { vec3 } from 'gamespace/math';
import { clipTime, type Animation, type Model } from 'gamespace/scene';
import type { LoadedModel } from '../assets/model.ts';
import { parseColor } from '../color.ts';
import type { Drawing } from '../draw/drawing.ts';
import { Piece, type Look } from '../draw/piece.ts';
import { altered, FAULT_COLOR } from '../draw/surface.ts';
import type { Graph } from '../graph.ts';
import { columnOf, determinant, identities, multiply, stretch } from '../matrix.ts';
import { Morphed } from './morphing.ts';
import type { Plan } from './plan.ts';
import { blendPoses, sampleClip } from './sampling.ts';

export type ModelValue = Immutable<ValueOf<typeof Model>>;

/** All that decides a figure's pose. */
export interface Posing {
  readonly animation: Immutable<ValueOf<typeof Animation>> | undefined;
  readonly weights: Readonly<Record<string, number>> | undefined;
  /** The game time, in ticks. */
  readonly now: number;
  readonly tickRate: number;
  /** How far the frame is between the last two ticks. */
  readonly fraction: number;
}

const scratch = identities(1);

/** One entity's copy of a model. Until it is posed, it has nothing of its own but its pieces. */
export class Figure {
  readonly slot: number;
  readonly model: LoadedModel;
  readonly plan: Plan;
  /** The slot of each `ModelPart`, by its node. */
  readonly parts: ReadonlyMap<number, number>;
  /** The world matrices of each skin's joints. */
  readonly skins: Map<Skin, Float32Array> = new Map();

  private readonly graph: Graph;
  private readonly drawing: Drawing;
  /** One for each of the plan's meshes. */
  private readonly pieces: Piece[];
  private readonly morphed: (Morphed | undefined)[];
  /** Each part's matrix, relative to the entity, by its node. */
  private readonly anchors = new Map<number, Float32Array>();
  private matrices: Float32Array;
  private poses: [Float32Array, Float32Array] | undefined = undefined;

  constructor(
    graph: Graph,
    drawing: Drawing,
    slot: number,
    model: LoadedModel,
    plan: Plan,
    value: ModelValue,
    parts: ReadonlyMap<number, number>,
  ) {
    this.graph = graph;
    this.drawing = drawing;
    this.slot = slot;
    this.model = model;
    this.plan = plan;
    this.parts = parts;
    this.matrices = plan.restMatrices;
    for (const [node, part] of parts) {
      this.anchors.set(node, identities(1));
      graph.anchor(part, this.anchors.get(node));
    }

    this.morphed = plan.meshes.map(({ primitive }) =>
      primitive.targets.length > 0 ? new Morphed(primitive) : undefined,
    );
    this.pieces = plan.meshes.map(({ node, primitive, skin }) => {
      const piece = new Piece(this.ownerOf(node), {
        mesh: primitive.geometry,
        ...this.finishOf(primitive.material, value),
      });
      piece.origin = skin ? 0 : slot;
      piece.localAt = node * 16;
      if (skin) this.skins.set(skin, (piece.joints = this.skins.get(skin) ?? identities(skin.joints.length)));
      drawing.add(piece);
      return piece;
    });
    this.follow(plan.restPose);
  }

  restyle(value: ModelValue): void {
    this.pieces.forEach((piece, at) => {
      this.drawing.restyle(piece, {
        mesh: piece.look.mesh,
        ...this.finishOf(this.plan.meshes[at].primitive.material, value),
      });
    });
  }

  /** Returns whether the pose will go on changing with time. */
  pose({ animation, weights, now, tickRate, fraction }: Posing): boolean {
    const { plan, parts } = this;
    const [pose, layer] = (this.poses ??= [plan.restPose.slice(), plan.restPose.slice()]);
    if (this.matrices === plan.restMatrices) this.matrices = plan.restMatrices.slice();
    pose.set(plan.restPose);

    let isChanging = false;
    const playbacks = animation ? [...animation.earlier, animation] : [];
    const shares = playbacks.map(({ startTick, fade }, at) =>
      fade > 0 && at > 0 ? Math.max((now - startTick) / tickRate / fade, 0) : 1,
    );
    for (
      let at = Math.max(
        shares.findLastIndex((share) => share >= 1),
        0,
      );
      at < playbacks.length;
      at++
    ) {
      const playback = playbacks[at];
      const clip = this.model.data.clips.get(playback.clip);
      const target = shares[at] >= 1 ? pose : layer;
      if (target === layer) layer.set(plan.restPose);
      if (clip) {
        const seconds = (now - playback.startTick) / tickRate;
        const time = clipTime(playback, seconds, clip.length);
        sampleClip(target, plan, clip, time);
        isChanging ||=
          playback.speed !== 0 && (playback.loop || time !== (playback.speed < 0 ? 0 : clip.length));
      }
      if (target === layer) blendPoses(pose, layer, plan.nodes.length, shares[at]);
      isChanging ||= target === layer;
    }
    if (weights) {
      for (const [node, start] of plan.weightsAt) {
        plan.nodes[node].morphNames.forEach(
          (name, at) => Object.hasOwn(weights, name) && (pose[start + at] = weights[name]),
        );
      }
    }
    plan.writeMatrices(
      this.matrices,
      pose,
      parts.size > 0 ? (node) => this.movePart(node, fraction) : undefined,
    );
    this.follow(pose);
    return isChanging;
  }

  /** To be called once the graph has placed the entity. */
  updateSkins(): void {
    for (const [{ joints, inverseBinds }, out] of this.skins) {
      for (let joint = 0; joint < joints.length; joint++) {
        multiply(
          out,
          joint * 16,
          this.matrices,
          (joints[joint] - this.plan.first) * 16,
          inverseBinds,
          joint * 16,
        );
        multiply(out, joint * 16, this.graph.matrices, this.slot * 16, out, joint * 16);
      }
    }
    for (const piece of this.pieces) if (piece.joints) piece.mirrors = determinant(piece.joints, 0) < 0;
  }

  dispose(): void {
    for (const piece of this.pieces.toReversed()) this.drawing.remove(piece);
    for (const part of this.parts.values()) this.graph.anchor(part, undefined);
  }

  /** Bones are often scaled a hundredfold in a file. A part leaves that out, so it and its children are in metres. */
  private movePart(node: number, fraction: number): void {
    const anchor = this.anchors.get(node);
    if (anchor === undefined) return;
    const { matrices, plan } = this;
    const [x, y, z] = ([0, 1, 2] as const).map(
      (axis) => vec3.length(columnOf(plan.restMatrices, node * 16, axis)) || 1,
    );
    this.graph.poses.compose(anchor, 0, this.parts.get(node)!, fraction);
    stretch(scratch, 0, matrices, node * 16, 1 / x, 1 / y, 1 / z);
    multiply(anchor, 0, scratch, 0, anchor, 0);
    stretch(matrices, node * 16, anchor, 0, x, y, z);
  }

  /** Brings the pieces in line with the matrices and with a pose's morph weights. */
  private follow(pose: Float32Array): void {
    const { pieces, plan, matrices } = this;
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at];
      const morphed = this.morphed[at];
      if (!piece.joints) {
        piece.local = matrices;
        piece.mirrors = determinant(matrices, piece.localAt) < 0;
      }
      if (!morphed?.weigh(pose, plan.weightsAt.get(plan.meshes[at].node) ?? pose.length)) continue;
      if (piece.look.mesh === morphed.mesh) piece.home?.reshape();
      else this.drawing.restyle(piece, { ...piece.look, mesh: morphed.mesh });
    }
    this.graph.touch(this.slot);
  }

  /** A mesh is hidden and picked as the nearest part at or above its node. */
  private ownerOf(node: number): number {
    if (this.parts.size === 0) return this.slot;
    while (node >= 0 && !this.parts.has(node)) node = this.plan.parentOf(node);
    return this.parts.get(node) ?? this.slot;
  }

  private finishOf(
    material: MaterialData,
    { tint, colors, opacity, shading, castsShadow }: ModelValue,
  ): Omit<Look, 'mesh'> {
    let surface = this.model.surfaces.get(material)!;
    if (shading !== 'original') surface = altered(surface, { shading, roughness: 1, metalness: 0 });
    if (!castsShadow) surface = altered(surface, { castsShadow });
    const own = Object.hasOwn(colors, material.name) ? parseColor(colors[material.name]) : material.color;
    const [base, factor] = [this.model.faulty.has(material) ? FAULT_COLOR : own, parseColor(tint)];
    const color = [base[0] * factor[0], base[1] * factor[1], base[2] * factor[2]] as const;
    return { surface, color, opacity: opacity * (material.alphaMode === 'BLEND' ? material.color[3] : 1) };
  }
}
