import { SIZES, toFloats, type Accessors, type Values } from './accessors.ts';
import type { Document } from './document.ts';
import { entry, type MappingJson, type PrimitiveJson } from './json.ts';
import type { Geometry, Primitive } from './model.ts';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

const indexArray = (vertexCount: number) => (vertexCount > 65_535 ? Uint32Array : Uint16Array);

function inOrder(count: number): Uint16Array | Uint32Array {
  const indices = new (indexArray(count))(count);
  for (let at = 0; at < count; at++) indices[at] = at;
  return indices;
}

function trianglesOf(listed: Values, mode: number, vertexCount: number): Uint16Array | Uint32Array {
  if (!(listed instanceof Uint8Array || listed instanceof Uint16Array || listed instanceof Uint32Array))
    throw new Error('its triangles are not listed as whole numbers');
  for (let at = 0; at < listed.length; at++)
    if (listed[at] >= vertexCount) throw new Error('a triangle refers to a vertex that is not there');
  const Indices = indexArray(vertexCount);
  if (mode === TRIANGLES) {
    const whole = listed.subarray(0, listed.length - (listed.length % 3));
    return whole.BYTES_PER_ELEMENT === Indices.BYTES_PER_ELEMENT
      ? (whole as Uint16Array | Uint32Array)
      : new Indices(whole);
  }
  const indices = new Indices(Math.max(listed.length - 2, 0) * 3);
  for (let triangle = 0; triangle * 3 < indices.length; triangle++) {
    const flip = mode === STRIP ? triangle % 2 : 0;
    indices[triangle * 3] = listed[mode === FAN ? 0 : triangle];
    indices[triangle * 3 + 1] = listed[triangle + 1 + flip];
    indices[triangle * 3 + 2] = listed[triangle + 2 - flip];
  }
  return indices;
}

/** For vertices that no two triangles share. */
function flatNormals(positions: Float32Array): Float32Array {
  const normals = new Float32Array(positions.length);
  for (let at = 0; at < positions.length; at += 9) {
    const edge = (corner: number, axis: number): number =>
      positions[at + corner * 3 + (axis % 3)] - positions[at + (axis % 3)];
    const across = (axis: number): number =>
      edge(1, axis + 1) * edge(2, axis + 2) - edge(1, axis + 2) * edge(2, axis + 1);
    const [x, y, z] = [across(0), across(1), across(2)];
    const length = Math.hypot(x, y, z) || 1;
    for (let corner = at; corner < at + 9; corner += 3) {
      [normals[corner], normals[corner + 1], normals[corner + 2]] = [x / length, y / length, z / length];
    }
  }
  return normals;
}

/** The set of texture coordinates that a map uses. */
export function coordinatesOf({ extensions, texCoord }: MappingJson): number {
  return extensions?.KHR_texture_transform?.texCoord ?? texCoord;
}

function transformed(uvs: Float32Array, { extensions }: MappingJson): Float32Array {
  if (extensions?.KHR_texture_transform === undefined) return uvs;
  const { offset, rotation, scale } = extensions.KHR_texture_transform;
  const [[left, top], [width, height]] = [offset, scale];
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const moved = new Float32Array(uvs.length);
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * width, uvs[at + 1] * height];
    moved[at] = left + cos * u + sin * v;
    moved[at + 1] = top - sin * u + cos * v;
  }
  return moved;
}

function withOpacity(rgb: Float32Array): Float32Array {
  const rgba = new Float32Array((rgb.length / 3) * 4);
  for (let at = 0; at < rgba.length; at++) rgba[at] = at % 4 === 3 ? 1 : rgb[at - (at >> 2)];
  return rgba;
}

function normalized(weights: Float32Array): Float32Array {
  const shares = new Float32Array(weights.length);
  for (let at = 0; at < weights.length; at += 4) {
    const sum = weights[at] + weights[at + 1] + weights[at + 2] + weights[at + 3];
    for (let joint = 0; joint < 4; joint++)
      shares[at + joint] = sum > 0 ? weights[at + joint] / sum : Number(joint === 0);
  }
  return shares;
}

/** A primitive's indices and attributes, from its Draco data where it has some. */
function unpack(
  { json, viewOf, decodeDraco }: Document,
  { valuesOf, floatsOf }: Accessors,
  { attributes, indices, extensions }: PrimitiveJson,
): { listed: Values | undefined; attribute: (semantic: string) => Float32Array | undefined } {
  const plain = (semantic: string) => (semantic in attributes ? floatsOf(attributes[semantic]) : undefined);
  const draco = extensions?.KHR_draco_mesh_compression;
  if (draco === undefined)
    return { listed: indices === undefined ? undefined : valuesOf(indices), attribute: plain };

  const semantics = Object.keys(attributes).filter((semantic) => Object.hasOwn(draco.attributes, semantic));
  const wanted = semantics.map((semantic) => ({
    ...entry(json.accessors, attributes[semantic], 'accessor'),
    id: draco.attributes[semantic],
  }));
  const decoded = decodeDraco!(viewOf(draco.bufferView), wanted);
  return {
    listed: decoded.indices,
    attribute(semantic) {
      const at = semantics.indexOf(semantic);
      return at < 0 ? plain(semantic) : toFloats(decoded.attributes[at], wanted[at].normalized);
    },
  };
}

/** The triangles of a primitive, with the texture coordinates of `mapping`. Points and lines give none. */
export function readGeometry(
  document: Document,
  accessors: Accessors,
  source: PrimitiveJson,
  mapping: MappingJson | undefined,
): Omit<Primitive, 'material'> | undefined {
  const { json, spend } = document;
  const { attributes } = source;
  if (source.mode < TRIANGLES || !('POSITION' in attributes)) return undefined;
  const { listed, attribute } = unpack(document, accessors, source);
  const vertexCount = Math.floor(attribute('POSITION')!.length / 3);
  // Any number of primitives can share accessors, so each pays for what it derives from them.
  spend((listed?.length ?? vertexCount) * (source.mode === TRIANGLES ? 1 : 3));
  const mode = source.extensions?.KHR_draco_mesh_compression ? TRIANGLES : source.mode;
  const triangles = trianglesOf(listed ?? inOrder(vertexCount), mode, vertexCount);
  if (triangles.length === 0) return undefined;
  // A mesh with no normals is flat-shaded, which takes three vertices for each triangle.
  const isFlat = !('NORMAL' in attributes);

  const fit = (
    values: Float32Array | undefined,
    semantic: string,
    size: number,
  ): Float32Array | undefined => {
    if (values === undefined) return undefined;
    if (values.length !== vertexCount * size)
      throw new Error(`its ${semantic} data does not fit its vertices`);
    if (!isFlat) return values;
    spend(triangles.length * size);
    const spread = new Float32Array(triangles.length * size);
    for (let corner = 0; corner < triangles.length; corner++)
      for (let part = 0; part < size; part++)
        spread[corner * size + part] = values[triangles[corner] * size + part];
    return spread;
  };
  const read = (semantic: string, size: number) => fit(attribute(semantic), semantic, size);

  const positions = read('POSITION', 3)!;
  const isRgb =
    'COLOR_0' in attributes && SIZES[entry(json.accessors, attributes.COLOR_0, 'accessor').type] === 3;
  const colors = read('COLOR_0', isRgb ? 3 : 4);
  const uvs = mapping && read(`TEXCOORD_${coordinatesOf(mapping)}`, 2);
  const [joints, weights] = [read('JOINTS_0', 4), read('WEIGHTS_0', 4)];
  spend((colors?.length ?? 0) + (uvs?.length ?? 0) + (weights?.length ?? 0));
  const geometry: Geometry = {
    positions,
    normals: read('NORMAL', 3) ?? flatNormals(positions),
    indices: isFlat ? inOrder(triangles.length) : triangles,
    uvs: uvs && transformed(uvs, mapping),
    colors: colors && isRgb ? withOpacity(colors) : colors,
    skin: joints && weights && { joints: new Uint16Array(joints), weights: normalized(weights) },
  };
  const targets = source.targets.map((target) => {
    const [positions, normals] = ['POSITION', 'NORMAL'].map((semantic) =>
      semantic in target ? fit(accessors.floatsOf(target[semantic]), `morph ${semantic}`, 3) : undefined,
    );
    return { positions, normals };
  });
  return { geometry, targets };
}
