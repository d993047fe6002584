import type { Geometry, MapName, Wrap } from 'gamespace/adapters/gltf';
import type { Quat, Vec3 } from 'gamespace/math';
import type { Rgb } from './color.ts';
import type { Feature } from './features.ts';
import type { NativeObjects } from './native/objects.ts';

/** Triangles, wound anticlockwise when seen from outside, or under a mirroring matrix so that they end up so. */
export type Mesh = Geometry;

/** An image and how it is sampled. Equal textures are the same object, so one can key a cache. */
export interface Texture {
  /** Decoded as it is: not flipped, not premultiplied, and with no colour conversion. */
  readonly image: ImageBitmap;
  /** Whether it holds sRGB colours, and not plain data. */
  readonly srgb: boolean;
  readonly wrapU: Wrap;
  readonly wrapV: Wrap;
  readonly smooth: boolean;
  readonly mipmaps: boolean;
}

/** How a mesh takes light, in glTF's terms. Equal surfaces are mostly the same object, so one can key a cache. */
export interface Surface {
  /** Under ambient light alone, matte and PBR surfaces both show their base colour, metals too. */
  readonly shading: 'matte' | 'unlit' | 'pbr';
  /**
   * The base colour is `color` times the colour map times one of these: each copy's colour in the
   * batch, the mesh's vertex colours, or nothing. Skinned meshes never have a colour for each copy.
   */
  readonly colorsFrom: 'copies' | 'vertices' | 'nowhere';
  readonly color: Rgb;
  readonly opacity: number;
  readonly roughness: number;
  readonly metalness: number;
  /** An unlit surface ignores it. */
  readonly emissive: Rgb;
  /** Blend it over what is behind it, and do not write depth. */
  readonly translucent: boolean;
  /** Above 0: leave out what is less opaque than this, in shadows too. */
  readonly alphaCutoff: number;
  readonly doubleSided: boolean;
  readonly castsShadow: boolean;
  /** Meshes have no tangents: a normal map's are worked out from the texture coordinates. */
  readonly maps: Readonly<Partial<Record<MapName, Texture>>>;
  readonly normalScale: number;
}

/** Copies of one mesh with one surface, for one instanced draw. Its arrays never move or grow. */
export interface Batch {
  readonly mesh: Mesh;
  readonly surface: Surface;
  readonly capacity: number;
  /** A world matrix for each copy, in column-major order. */
  readonly matrices: Float32Array;
  /** Linear red, green and blue, and opacity, for each copy. */
  readonly colors: Float32Array;
  /**
   * Set for a skinned mesh: for each joint, the matrix from the mesh's own space to the world. There
   * is then one copy, and `matrices` and `colors` are unused. Batches may share one such array.
   */
  readonly joints: Float32Array | undefined;
  /** How many copies to draw: at least 1. */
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
  /** Takes the batch's count and order, and uploads the copies that changed, or its joints. */
  update(changed: readonly Run[], colorsChanged: boolean): void;
  /** Uploads the mesh's positions and normals, which morph targets have changed in place. */
  reshape(): void;
  dispose(): void;
}

/** A light that is not ambient. Its `kind` and `shadows` stay the same for the life of its view. */
export interface LightState {
  readonly kind: 'directional' | 'point' | 'spot';
  readonly shadows: boolean;
  /** Its colour times its intensity. At 1, a matte surface that faces it shows its own colour. */
  readonly color: Rgb;
  readonly position: Vec3;
  /** It shines along its −Z, which is `direction`. */
  readonly rotation: Quat;
  readonly direction: Vec3;
  /** At a distance d, a point or spot light is multiplied by (1 − (d / range)⁴)² / max(d², 0.01). */
  readonly range: number;
  /** In radians from a spot light's axis. It fades by a smoothstep between the cosines of the two. */
  readonly innerAngle: number;
  readonly outerAngle: number;
  /** How far from the camera a directional light's shadows reach. */
  readonly shadowDistance: number;
  /** A sphere around that part of the view. It moves in whole texels of the shadow map, so edges keep still. */
  readonly shadowBounds: { readonly centre: Vec3; readonly radius: number };
  /** The width and height of the shadow map. */
  readonly shadowMapSize: number;
}

export interface LightView {
  update(light: LightState): void;
  dispose(): void;
}

/** A surface's final sRGB colour is mixed towards `color` in proportion to its depth in the view, from `near` to `far`. */
export interface FogState {
  readonly color: Rgb;
  readonly near: number;
  readonly far: number;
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
export interface Backend<Native = unknown> {
  /** Put each copy's colour after its matrix, in one array with 20 numbers a copy. */
  readonly interleaved?: boolean;
  /** Set by a backend that lacks some features. A game that uses one of those is told so, by name. */
  readonly limits?: { readonly name: string; readonly features: readonly Feature[] };
  /** Without it, the adapter cannot `bind` or `attach`. */
  readonly objects?: NativeObjects<Native>;
  createBatch(batch: Batch): BatchView;
  createLight(light: LightState): LightView;
  /** The sum of the ambient lights. */
  setAmbient(color: Rgb): void;
  /** Present if the adapter's own camera shows the game. The scene's background and fog are then the game's too. */
  readonly ownCamera?: {
    /** For a backend that cannot show every viewpoint: the one to use in its place, for picking too. */
    substitute?(wanted: Viewpoint): Viewpoint;
    setViewpoint(viewpoint: Viewpoint): void;
    setBackground(color: Rgb): void;
    setFog(fog: FogState | undefined): void;
  };
  /** Present instead if the camera is someone else's. */
  readViewpoint?(): Viewpoint;
  dispose(): void;
}
