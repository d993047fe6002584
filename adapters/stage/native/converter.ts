import { vec3 } from 'gamespace/math';
import type { Graph } from '../graph.ts';
import {
  columnOf,
  composeBetween,
  determinant,
  fillPose,
  identities,
  invert,
  multiply,
  POSE_SIZE,
  rigidPartOf,
} from '../matrix.ts';
import type { NativeObjects } from './objects.ts';

/** Mirroring Z on both sides of a matrix negates these of its numbers, and these of a pose. */
const MIRRORED_IN_MATRIX = [2, 6, 8, 9, 14];
const MIRRORED_IN_POSE = [2, 3, 4];

/** An object, and the scale that it had of its own, which an entity's scale multiplies. */
export interface Scaled<Native> {
  readonly object: Native;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly scaleZ: number;
}

/** Carries poses between entities and objects, whatever the parents on each side and the engine's handedness. */
export class Converter<Native> {
  private readonly graph: Graph;
  private readonly objects: NativeObjects<Native>;
  private readonly pose = new Float64Array(POSE_SIZE);
  private readonly narrowPose = new Float32Array(POSE_SIZE);
  private readonly matrix = identities(1);
  private readonly parent = identities(1);

  constructor(graph: Graph, objects: NativeObjects<Native>) {
    this.graph = graph;
    this.objects = objects;
  }

  measure(object: Native): Scaled<Native> {
    const { pose } = this;
    this.objects.getPose(object, pose);
    return { object, scaleX: pose[7] || 1, scaleY: pose[8] || 1, scaleZ: pose[9] || 1 };
  }

  /** Puts an object where the graph has placed an entity. */
  write(slot: number, { object, scaleX, scaleY, scaleZ }: Scaled<Native>): void {
    const { graph, pose, matrix, parent } = this;
    const hasParent = this.loadParentOf(object);
    if (!hasParent && graph.parentOf(slot) === 0) {
      graph.poses.blend(pose, slot, graph.share);
    } else {
      matrix.set(graph.matrices.subarray(slot * 16, slot * 16 + 16));
      if (hasParent) multiply(matrix, 0, invert(parent), 0, matrix, 0);
      decompose(pose, matrix);
    }
    pose[7] *= scaleX;
    pose[8] *= scaleY;
    pose[9] *= scaleZ;
    this.mirror(pose, MIRRORED_IN_POSE);
    this.objects.setPose(object, pose);
  }

  /** The `Transform` that would put an entity where an object is. It is valid until the next call. */
  read(slot: number, scaled: Scaled<Native>): Float64Array {
    const { graph, pose, parent } = this;
    const above = graph.parentOf(slot);
    if (above === 0 && this.objects.parentMatrix(scaled.object) === undefined) return this.loadPoseOf(scaled);
    const matrix = this.worldMatrixOf(scaled);
    parent.set(graph.matrices.subarray(above * 16, above * 16 + 16));
    multiply(matrix, 0, invert(parent), 0, matrix, 0);
    return decompose(pose, matrix);
  }

  /** Where an object is, in the space's coordinates. It is valid until the next call. */
  worldMatrixOf(scaled: Scaled<Native>): Float32Array {
    const { matrix, narrowPose } = this;
    narrowPose.set(this.loadPoseOf(scaled));
    composeBetween(matrix, 0, narrowPose, 0, 0, 1);
    if (this.loadParentOf(scaled.object)) multiply(matrix, 0, this.parent, 0, matrix, 0);
    return matrix;
  }

  /** Gives an object its own scale back. */
  release({ object, scaleX, scaleY, scaleZ }: Scaled<Native>): void {
    this.objects.getPose(object, this.pose);
    this.pose.set([scaleX, scaleY, scaleZ], 7);
    this.objects.setPose(object, this.pose);
  }

  private loadPoseOf({ object, scaleX, scaleY, scaleZ }: Scaled<Native>): Float64Array {
    const { pose } = this;
    this.objects.getPose(object, pose);
    this.mirror(pose, MIRRORED_IN_POSE);
    pose[7] /= scaleX;
    pose[8] /= scaleY;
    pose[9] /= scaleZ;
    return pose;
  }

  private loadParentOf(object: Native): boolean {
    const matrix = this.objects.parentMatrix(object);
    if (matrix === undefined) return false;
    this.parent.set(matrix);
    this.mirror(this.parent, MIRRORED_IN_MATRIX);
    return true;
  }

  private mirror(numbers: Float32Array | Float64Array, places: readonly number[]): void {
    if (this.objects.leftHanded) for (const at of places) numbers[at] = -numbers[at];
  }
}

function decompose(pose: Float64Array, matrix: Float32Array): Float64Array {
  const { position, rotation } = rigidPartOf(matrix, 0);
  const [x, y, z] = ([0, 1, 2] as const).map((axis) => vec3.length(columnOf(matrix, 0, axis)));
  fillPose(pose, position, rotation, vec3.of(determinant(matrix, 0) < 0 ? -x : x, y, z));
  return pose;
}
