declare module 'draco3dgltf/draco_decoder_gltf_nodejs.js' {
  export default function createDecoder(options: {
    instantiateWasm(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void): void;
    printErr(message: string): void;
  }): Promise<import('draco3dgltf').DecoderModule>;
}

/** The file as a data URL. */
declare module '*.wasm?url&inline' {
  const url: string;
  export default url;
}
