import type { ModelNode, Primitive, Skin } from 'gamespace/adapters/gltf';
import type { LoadedModel } from '../assets/model.ts';
import { variantOf } from '../draw/surface.ts';
import { composeBetween, identities, IDENTITY_POSE, multiply, POSE_SIZE } from '../matrix.ts';

/** A primitive and the node that draws it. */
export interface PlannedMesh {
  readonly node: number;
  readonly primitive: Primitive;
  readonly skin: Skin | undefined;
}

/** The part of a model that some entities draw, worked out once for them all. Its nodes count from `first`. */
export class Plan {
  readonly first: number;
  readonly nodes: readonly ModelNode[];
  /** Whether its first node stands at the entity, whatever the file and its clips say. */
  readonly isBranch: boolean;
  readonly meshes: PlannedMesh[] = [];
  /** A pose for each node, and then the morph weights of the nodes that have any. */
  readonly restPose: Float32Array;
  /** Where in a pose those weights are, by node. */
  readonly weightsAt: Map<number, number> = new Map();
  /** Each node's matrix at rest, relative to the entity. */
  readonly restMatrices: Float32Array;

  static of(model: LoadedModel, root: number | undefined, omitted: readonly number[]): Plan {
    return variantOf(
      model,
      `${root} ${omitted.join()}`,
      () => new Plan(model.data.nodes, root, new Set(omitted)),
    );
  }

  private constructor(all: readonly ModelNode[], root: number | undefined, omitted: ReadonlySet<number>) {
    this.first = root ?? 0;
    this.isBranch = root !== undefined;
    this.nodes = root === undefined ? all : all.slice(root, all[root].end);

    const pose = this.nodes.flatMap((node, index) =>
      index === 0 && this.isBranch ? IDENTITY_POSE : node.pose,
    );
    this.nodes.forEach(({ morphWeights }, index) => {
      if (morphWeights.length > 0)
        this.weightsAt.set(index, pose.push(...morphWeights) - morphWeights.length);
    });
    this.restPose = new Float32Array(pose);
    this.restMatrices = identities(this.nodes.length);
    this.writeMatrices(this.restMatrices, this.restPose);

    for (let node = 0; node < this.nodes.length;) {
      const { primitives, skin, end } = this.nodes[node];
      if (omitted.has(node + this.first)) {
        node = end - this.first;
        continue;
      }
      const hasJoints = skin?.joints.every((joint) => this.has(joint - this.first));
      for (const primitive of primitives)
        this.meshes.push({ node, primitive, skin: hasJoints && primitive.geometry.skin ? skin : undefined });
      node++;
    }
  }

  has(node: number): boolean {
    return node >= 0 && node < this.nodes.length;
  }

  /** The index of a node's parent, or a negative number. */
  parentOf(node: number): number {
    return this.nodes[node].parent - this.first;
  }

  /** `adjust` may change a node's matrix before its children take it up. */
  writeMatrices(matrices: Float32Array, pose: Float32Array, adjust?: (node: number) => void): void {
    for (let node = 0; node < this.nodes.length; node++) {
      const parent = this.parentOf(node);
      composeBetween(matrices, node * 16, pose, node * POSE_SIZE, node * POSE_SIZE, 1);
      if (parent >= 0) multiply(matrices, node * 16, matrices, parent * 16, matrices, node * 16);
      adjust?.(node);
    }
  }
}
