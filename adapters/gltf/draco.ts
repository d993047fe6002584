// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- ambient modules cannot be imported
/// <reference path="./modules.d.ts" />
import type { DecoderModule } from 'draco3dgltf';
import wasm from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { ARRAYS, type Values } from './accessors.ts';
import { decodeDataUri } from './container.ts';
import type { AccessorJson } from './json.ts';

type Packing = AccessorJson['componentType'];

/** Unpacks one mesh: its triangles, and the attributes that are asked for. */
export type DecodeDraco = (
  bytes: Uint8Array,
  wanted: readonly { id: number; componentType: Packing }[],
) => { indices: Values; attributes: Values[] };

type Spend = (values: number) => void;

/** How much of the decoder's working memory counts as one number. */
const BYTES_PER_VALUE = 16;

let compiled: Promise<WebAssembly.Module> | undefined;

/**
 * Starts a decoder for one file. Its memory never shrinks and damaged data can wreck it, so files share
 * only the compiled code. That is part of this module, so no bundler or server has to be told where it is.
 */
export async function loadDraco(spend: Spend): Promise<DecodeDraco> {
  const code = await (compiled ??= WebAssembly.compile(decodeDataUri(wasm) as BufferSource));
  const draco = await new Promise<DecoderModule>((resolve, reject) => {
    createDecoder({
      instantiateWasm: (imports, use) =>
        void WebAssembly.instantiate(code, metered(imports, spend)).then(use, reject),
      printErr() {},
    }).then(resolve, reject);
  });
  return (...request) => decode(draco, spend, ...request);
}

/**
 * The decoder makes room for as many triangles as a header claims, so its memory is charged as it grows.
 * The names of its imports are minified: the one that asks for memory is the only one with one argument.
 */
function metered(imports: WebAssembly.Imports, spend: Spend): WebAssembly.Imports {
  let charged = 0;
  for (const functions of Object.values(imports)) {
    for (const [name, grow] of Object.entries(functions)) {
      if (typeof grow !== 'function' || grow.length !== 1) continue;
      functions[name] = (size: number): unknown => {
        spend(((size >>> 0) - charged) / BYTES_PER_VALUE);
        charged = size >>> 0;
        return (grow as (size: number) => unknown)(size);
      };
    }
  }
  return imports;
}

function decode(
  draco: DecoderModule,
  spend: Spend,
  ...[bytes, wanted]: Parameters<DecodeDraco>
): ReturnType<DecodeDraco> {
  const [decoder, buffer, mesh] = [new draco.Decoder(), new draco.DecoderBuffer(), new draco.Mesh()];
  const attempt = (step: () => unknown): void => {
    let cause: unknown;
    try {
      if (step()) return;
    } catch (thrown) {
      cause = thrown;
    }
    // If it was stopped for asking too much, this says so.
    spend(0);
    throw new Error('its Draco data is damaged', { cause });
  };
  const take = (
    values: number,
    packing: Packing,
    write: (size: number, address: number) => unknown,
  ): Values => {
    spend(values);
    const size = values * ARRAYS[packing].BYTES_PER_ELEMENT;
    const address = draco._malloc(size);
    attempt(() => write(size, address));
    const copy = draco.HEAPU8.slice(address, address + size);
    draco._free(address);
    return new ARRAYS[packing](copy.buffer);
  };
  const types = {
    5120: draco.DT_INT8,
    5121: draco.DT_UINT8,
    5122: draco.DT_INT16,
    5123: draco.DT_UINT16,
    5125: draco.DT_UINT32,
    5126: draco.DT_FLOAT32,
  };

  buffer.Init(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length), bytes.length);
  attempt(() => decoder.DecodeBufferToMesh(buffer, mesh).ok());
  const indices = take(mesh.num_faces() * 3, 5125, (size, address) =>
    decoder.GetTrianglesUInt32Array(mesh, size, address),
  );
  const attributes = wanted.map(({ id, componentType }) => {
    const attribute = decoder.GetAttributeByUniqueId(mesh, id);
    attempt(() => (attribute as { ptr?: number }).ptr);
    return take(mesh.num_points() * attribute.num_components(), componentType, (size, address) =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, types[componentType], size, address),
    );
  });
  for (const part of [mesh, buffer, decoder]) draco.destroy(part);
  return { indices, attributes };
}
