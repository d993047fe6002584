import type { Document } from './document.ts';
import { entry, type AccessorJson } from './json.ts';
import { once } from './once.ts';

export const ARRAYS = {
  5120: Int8Array,
  5121: Uint8Array,
  5122: Int16Array,
  5123: Uint16Array,
  5125: Uint32Array,
  5126: Float32Array,
};
export const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

export type Values = Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array | Float32Array;
type Span = Pick<AccessorJson, 'byteOffset' | 'componentType' | 'count'> & { bufferView: number };

/** Reads the accessors of a document, each at most once. */
export interface Accessors {
  /** An accessor's values as they were packed. */
  readonly valuesOf: (index: number) => Values;
  /** An accessor's values as finite 32-bit numbers. */
  readonly floatsOf: (index: number) => Float32Array;
}

export function accessorsOf({ json, viewOf, spend }: Document): Accessors {
  function copy({ bufferView, byteOffset, componentType, count }: Span, size: number): Values {
    const bytes = viewOf(bufferView);
    const width = size * ARRAYS[componentType].BYTES_PER_ELEMENT;
    const stride = json.bufferViews[bufferView].byteStride || width;
    if (stride < width || byteOffset + (count - 1) * stride + width > bytes.length)
      throw new Error(`it has an accessor that does not fit in buffer view ${bufferView}`);
    spend(count * size);
    const packed =
      stride === width
        ? new Uint8Array(bytes.subarray(byteOffset, byteOffset + count * width))
        : gather(bytes, byteOffset, count, width, stride);
    return new ARRAYS[componentType](packed.buffer);
  }

  const valuesOf = once((index: number): Values => {
    const accessor = entry(json.accessors, index, 'accessor');
    const { bufferView, componentType, count, sparse } = accessor;
    const size = SIZES[accessor.type];
    if (bufferView === undefined) spend(count * size);
    const values =
      bufferView === undefined ? new ARRAYS[componentType](count * size) : copy(accessor as Span, size);
    if (sparse === undefined) return values;

    const places = copy({ ...sparse.indices, count: sparse.count }, 1);
    const changes = copy({ ...sparse.values, componentType, count: sparse.count }, size);
    for (let at = 0; at < places.length; at++) {
      if (!(places[at] >= 0 && places[at] < count))
        throw new Error(`its sparse accessor ${index} changes a value that is not there`);
      for (let part = 0; part < size; part++) values[places[at] * size + part] = changes[at * size + part];
    }
    return values;
  });

  return {
    valuesOf,
    floatsOf: once((index: number) => toFloats(valuesOf(index), json.accessors[index].normalized)),
  };
}

/** Picks one attribute out of interleaved vertices, four bytes at a time where they are aligned. */
function gather(bytes: Uint8Array, first: number, count: number, width: number, stride: number) {
  const packed = new Uint8Array(count * width);
  const start = bytes.byteOffset + first;
  const Unit = (start | width | stride) % 4 === 0 ? Int32Array : Uint8Array;
  const [units, step] = [width / Unit.BYTES_PER_ELEMENT, stride / Unit.BYTES_PER_ELEMENT];
  if (count === 0) return packed;
  const from = new Unit(bytes.buffer as ArrayBuffer, start, (count - 1) * step + units);
  const to = new Unit(packed.buffer);
  for (let item = 0; item < count; item++)
    for (let unit = 0; unit < units; unit++) to[item * units + unit] = from[item * step + unit];
  return packed;
}

export function toFloats(values: Values, isNormalized = false): Float32Array {
  if (values instanceof Float32Array) return finite(values);
  const floats = new Float32Array(values);
  if (!isNormalized) return floats;
  const isSigned = values instanceof Int8Array || values instanceof Int16Array;
  const largest = 2 ** (values.BYTES_PER_ELEMENT * 8 - Number(isSigned)) - 1;
  for (let at = 0; at < floats.length; at++) floats[at] = Math.max(floats[at] / largest, -1);
  return floats;
}

function finite(floats: Float32Array): Float32Array {
  for (let at = 0; at < floats.length; at++)
    if (floats[at] * 0 !== 0) throw new Error('it has a number that is not finite');
  return floats;
}
