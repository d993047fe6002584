/** A glTF file as plain data that no engine owns. */
export interface ModelData {
  /** The nodes of its scene, each followed by its descendants. */
  readonly nodes: readonly ModelNode[];
  readonly clips: ReadonlyMap<string, Clip>;
  /** Faults that did not stop it from being read, such as a missing texture file. */
  readonly problems: readonly string[];
}

export interface ModelNode {
  /** As in the file. The second node with a name is `name#2`, and one with none is `#` and its place in the file. */
  readonly name: string;
  /** The index of its parent, or −1. */
  readonly parent: number;
  /** The index after its last descendant. */
  readonly end: number;
  /** Its position, quaternion and scale, relative to its parent. */
  readonly pose: readonly number[];
  readonly primitives: readonly Primitive[];
  readonly skin: Skin | undefined;
  readonly morphNames: readonly string[];
  readonly morphWeights: readonly number[];
  /** Its custom properties. */
  readonly extras: Readonly<Record<string, unknown>>;
}

/** Triangles, wound anticlockwise when seen from outside. */
export interface Geometry {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly indices: Uint16Array | Uint32Array;
  /** Two for each vertex, with (0, 0) at the top left of an image. */
  readonly uvs?: Float32Array;
  /** Linear red, green and blue, and opacity, for each vertex. */
  readonly colors?: Float32Array;
  /** Four joints for each vertex, and their weights, which add up to 1. */
  readonly skin?: { readonly joints: Uint16Array; readonly weights: Float32Array };
}

export interface Primitive {
  readonly geometry: Geometry;
  /** What each morph target adds to the vertices at a weight of 1. */
  readonly targets: readonly { readonly positions?: Float32Array; readonly normals?: Float32Array }[];
  readonly material: MaterialData;
}

export interface Skin {
  /** The index of each joint's node. */
  readonly joints: readonly number[];
  readonly inverseBinds: Float32Array;
}

export type MapName = 'color' | 'normal' | 'metalRoughness' | 'occlusion' | 'emissive';
export type Wrap = 'repeat' | 'clamp' | 'mirror';

export interface MaterialData {
  readonly name: string;
  readonly unlit: boolean;
  /** Linear red, green and blue, and opacity. */
  readonly color: readonly [number, number, number, number];
  readonly roughness: number;
  readonly metalness: number;
  readonly emissive: readonly [number, number, number];
  readonly alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  readonly alphaCutoff: number;
  readonly doubleSided: boolean;
  readonly normalScale: number;
  readonly maps: Readonly<Partial<Record<MapName, MapData>>>;
}

export interface MapData {
  /** The image file. It has no bytes if it could not be fetched. */
  readonly image: { readonly name: string; readonly bytes: Uint8Array | undefined };
  readonly wrapU: Wrap;
  readonly wrapV: Wrap;
  readonly smooth: boolean;
  readonly mipmaps: boolean;
}

export interface Clip {
  /** In seconds. */
  readonly length: number;
  readonly channels: readonly Channel[];
}

export interface Channel {
  /** The index of the node that it moves. */
  readonly node: number;
  readonly path: 'translation' | 'rotation' | 'scale' | 'weights';
  readonly interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  readonly times: Float32Array;
  /** `size` numbers for each time; for a spline, three times that: tangent in, value, tangent out. */
  readonly values: Float32Array;
  readonly size: number;
}
