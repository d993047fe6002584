// The core is compiled without DOM or Node types. These are the only host globals it may touch;
// browsers, workers and Node all have them.

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare class TextDecoder {
  constructor(label: 'utf-8', options: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}

declare const console: { error(...details: unknown[]): void };
