import { BufferUtils } from '@gltf-transform/core';
import wasm from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline';
import createDecoder from 'draco3dgltf/draco_decoder_gltf_nodejs.js';

/** The WebAssembly is part of this module, so no bundler or server has to be told where it is. */
export const decoder: Promise<unknown> = createDecoder({
  wasmBinary: BufferUtils.createBufferFromDataURI(wasm),
});
