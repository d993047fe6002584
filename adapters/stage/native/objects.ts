import type { Vec3 } from 'gamespace/math';

/**
 * What the stage needs in order to bind an engine's own objects. All is in the engine's own
 * coordinates, and a pose is ten numbers: a position, a quaternion and a scale, relative to the parent.
 */
export interface NativeObjects<Native> {
  /** The stage then mirrors Z in both directions. */
  readonly leftHanded?: boolean;
  getPose(object: Native, pose: Float64Array): void;
  setPose(object: Native, pose: Float64Array): void;
  /** The world matrix of the object's parent, or nothing if it is at the top of the scene. */
  parentMatrix(object: Native): ArrayLike<number> | undefined;
  parentOf(object: Native): Native | undefined;
  setVisible(object: Native, isVisible: boolean): void;
  /** Every object in the scene that the adapter did not make, with its name. */
  named(): Iterable<readonly [name: string, object: Native]>;
  /** How far along a ray, whose direction has length 1, it first meets the object or a descendant. */
  strike(object: Native, origin: Vec3, direction: Vec3): number | undefined;
  /** A new, empty object at the top of the scene. */
  create(name: string): Native;
  destroy(object: Native): void;
}
