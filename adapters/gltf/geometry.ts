import type { Accessor, Primitive as Source, TextureInfo } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import type { Geometry, Primitive } from './model.ts';

const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

/** An accessor's values as 32-bit numbers, whatever they were packed as. */
export function floatsOf(accessor: Accessor): Float32Array {
  const array = accessor.getArray()!;
  const floats = array instanceof Float32Array ? array : new Float32Array(array);
  if (accessor.getNormalized() && floats !== array) {
    const isSigned = array instanceof Int8Array || array instanceof Int16Array;
    const largest = 2 ** (array.BYTES_PER_ELEMENT * 8 - Number(isSigned)) - 1;
    for (let at = 0; at < floats.length; at++) floats[at] = Math.max(floats[at] / largest, -1);
  }
  for (let at = 0; at < floats.length; at++)
    if (!Number.isFinite(floats[at])) throw new Error('it has a number that is not finite');
  return floats;
}

function trianglesOf(source: Source, vertexCount: number): Uint16Array | Uint32Array {
  const listed =
    source.getIndices()?.getArray() ?? Uint32Array.from({ length: vertexCount }, (_, vertex) => vertex);
  for (let at = 0; at < listed.length; at++) {
    if (!(listed[at] >= 0 && listed[at] < vertexCount))
      throw new Error('a triangle refers to a vertex that is not there');
  }
  const Indices = vertexCount > 65_535 ? Uint32Array : Uint16Array;
  if (source.getMode() === TRIANGLES)
    return new Indices(listed.subarray(0, listed.length - (listed.length % 3)));
  const indices = new Indices(Math.max(listed.length - 2, 0) * 3);
  for (let triangle = 0; triangle * 3 < indices.length; triangle++) {
    const flip = source.getMode() === STRIP ? triangle % 2 : 0;
    const first = source.getMode() === FAN ? 0 : triangle;
    indices.set([listed[first], listed[triangle + 1 + flip], listed[triangle + 2 - flip]], triangle * 3);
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
export function coordinatesOf(info: TextureInfo): number {
  return info.getExtension<Transform>('KHR_texture_transform')?.getTexCoord() ?? info.getTexCoord();
}

function transformed(uvs: Float32Array, transform: Transform | null): Float32Array {
  if (transform === null) return uvs;
  const [[left, top], [width, height]] = [transform.getOffset(), transform.getScale()];
  const [cos, sin] = [Math.cos(transform.getRotation()), Math.sin(transform.getRotation())];
  const moved = new Float32Array(uvs.length);
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * width, uvs[at + 1] * height];
    moved[at] = left + cos * u + sin * v;
    moved[at + 1] = top - sin * u + cos * v;
  }
  return moved;
}

function withOpacity(rgb: Float32Array): Float32Array {
  return Float32Array.from({ length: (rgb.length / 3) * 4 }, (_, at) =>
    at % 4 === 3 ? 1 : rgb[at - (at >> 2)],
  );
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

/** The triangles of a primitive, with the texture coordinates of `mapping`. Points and lines give none. */
export function readGeometry(
  source: Source,
  mapping: TextureInfo | undefined,
): Omit<Primitive, 'material'> | undefined {
  const vertexCount = source.getAttribute('POSITION')?.getCount() ?? 0;
  if (vertexCount === 0 || ![TRIANGLES, STRIP, FAN].includes(source.getMode())) return undefined;
  const triangles = trianglesOf(source, vertexCount);
  if (triangles.length === 0) return undefined;
  // A mesh with no normals is flat-shaded, which takes three vertices for each triangle.
  const isFlat = source.getAttribute('NORMAL') === null;

  const read = (
    owner: Pick<Source, 'getAttribute'>,
    semantic: string,
    size: number,
  ): Float32Array | undefined => {
    const accessor = owner.getAttribute(semantic);
    if (accessor === null) return undefined;
    const values = floatsOf(accessor);
    if (values.length !== vertexCount * size)
      throw new Error(`its ${semantic} data does not fit its vertices`);
    if (!isFlat) return values;
    const spread = new Float32Array(triangles.length * size);
    for (let at = 0; at < spread.length; at++)
      spread[at] = values[triangles[Math.floor(at / size)] * size + (at % size)];
    return spread;
  };

  const positions = read(source, 'POSITION', 3)!;
  const colorSize = source.getAttribute('COLOR_0')?.getElementSize() === 3 ? 3 : 4;
  const colors = read(source, 'COLOR_0', colorSize);
  const uvs = mapping && read(source, `TEXCOORD_${coordinatesOf(mapping)}`, 2);
  const [joints, weights] = [read(source, 'JOINTS_0', 4), read(source, 'WEIGHTS_0', 4)];
  const geometry: Geometry = {
    positions,
    normals: read(source, 'NORMAL', 3) ?? flatNormals(positions),
    indices: isFlat
      ? (triangles.length > 65_535 ? Uint32Array : Uint16Array).from(triangles.keys())
      : triangles,
    uvs: uvs && transformed(uvs, mapping.getExtension<Transform>('KHR_texture_transform')),
    colors: colors && colorSize === 3 ? withOpacity(colors) : colors,
    skin: joints && weights && { joints: new Uint16Array(joints), weights: normalized(weights) },
  };
  const targets = source
    .listTargets()
    .map((target) => ({ positions: read(target, 'POSITION', 3), normals: read(target, 'NORMAL', 3) }));
  return { geometry, targets };
}
