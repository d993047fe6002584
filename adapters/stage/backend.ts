import type { Quat, Vec3 } from 'gamespace/math';
import type { Rgb } from './color.ts';

/** Triangles, wound anticlockwise when seen from outside. */
export interface Mesh {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
}

/** How a mesh takes light. Equal surfaces are the same object, so one can key a cache of materials. */
export interface Surface {
  /** Blend it over what is behind it, and do not write depth. */
  readonly translucent: boolean;
  readonly doubleSided: boolean;
}

/** Copies of one mesh with one surface, for one instanced draw. Its arrays never move or grow. */
export interface Batch {
  readonly mesh: Mesh;
  readonly surface: Surface;
  readonly capacity: number;
  /** A world matrix for each copy, in column-major order. None of them mirrors without the mesh allowing for it. */
  readonly matrices: Float32Array;
  /** Linear red, green and blue, and opacity, for each copy. */
  readonly colors: Float32Array;
  /** How many copies to draw. It may be 0. */
  readonly count: number;
  /** Translucent batches are drawn in ascending order of this. */
  readonly order: number;
}

/** The copies from `start` up to, but not including, `end`. */
export interface Run {
  readonly start: number;
  readonly end: number;
}

/** An engine's objects for one batch. */
export interface BatchView {
  /** Takes the batch's count and order, and uploads the copies that changed. */
  update(changed: readonly Run[], colorsChanged: boolean): void;
  dispose(): void;
}

export interface LightState {
  readonly kind: 'directional';
  /** Its colour times its intensity. At 1, a matte surface that faces it shows its own colour. */
  readonly color: Rgb;
  readonly position: Vec3;
  /** It shines along its −Z. */
  readonly rotation: Quat;
  readonly direction: Vec3;
}

export interface LightView {
  update(light: LightState): void;
  dispose(): void;
}

/** Where a scene is seen from. The camera looks along its −Z. */
export interface Viewpoint {
  readonly position: Vec3;
  readonly rotation: Quat;
  readonly orthographic: boolean;
  /** Half the size of the view in metres: for a perspective camera, at a distance of one metre. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly near: number;
  readonly far: number;
}

/** All that the stage asks of an engine. */
export interface Backend {
  /** Put each copy's colour after its matrix, in one array with 20 numbers a copy. */
  readonly interleaved?: boolean;
  createBatch(batch: Batch): BatchView;
  createLight(light: LightState): LightView;
  /** The sum of the ambient lights. */
  setAmbient(color: Rgb): void;
  /** Present if the adapter's own camera shows the game. */
  readonly ownCamera?: {
    setViewpoint(viewpoint: Viewpoint): void;
    setBackground(color: Rgb): void;
  };
  /** Present instead if the camera is someone else's. */
  readViewpoint?(): Viewpoint;
  dispose(): void;
}
