declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

/** The file as a data URL. */
declare module '*.wasm?url&inline' {
  const url: string;
  export default url;
}
