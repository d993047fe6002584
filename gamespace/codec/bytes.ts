import { GamespaceError, show } from '../model/error.ts';

export function corrupt(problem: string, cause?: unknown): GamespaceError {
  return new GamespaceError(
    'corrupt-data',
    `The data is damaged: ${problem}`,
    cause === undefined ? undefined : { cause },
  );
}

/** Collects bytes. Large arrays are kept by reference and copied once, by `finish`. */
export class ByteWriter {
  private readonly chunks: Uint8Array[] = [];
  private loose: number[] = [];

  byte(value: number): void {
    this.loose.push(value);
  }

  /** A whole number from 0, in groups of seven bits with the lowest first. */
  varint(value: number): void {
    for (; value >= 128; value = Math.floor(value / 128)) this.byte((value % 128) + 128);
    this.byte(value);
  }

  /** The memory of an array, with no length before it. */
  raw({ buffer, byteOffset, byteLength }: ArrayBufferView): void {
    this.gatherLoose();
    this.chunks.push(new Uint8Array(buffer, byteOffset, byteLength));
  }

  sized(bytes: Uint8Array): void {
    this.varint(bytes.length);
    this.raw(bytes);
  }

  json(value: unknown): void {
    this.sized(new TextEncoder().encode(JSON.stringify(value)));
  }

  finish(): Uint8Array {
    this.gatherLoose();
    const bytes = new Uint8Array(this.chunks.reduce((length, chunk) => length + chunk.length, 0));
    let at = 0;
    for (const chunk of this.chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }

  private gatherLoose(): void {
    if (this.loose.length === 0) return;
    this.chunks.push(new Uint8Array(this.loose));
    this.loose = [];
  }
}

/** Reads what a {@link ByteWriter} wrote. It never reads, or allocates for, more than there is. */
export class ByteReader {
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1)
      throw new GamespaceError('invalid-argument', `Expected bytes in a Uint8Array, got ${show(bytes)}`);
    // A plain view, because the `slice` of a Node Buffer does not copy.
    this.bytes = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  byte(): number {
    if (this.at >= this.bytes.length) throw corrupt('it ends too soon');
    return this.bytes[this.at++];
  }

  varint(): number {
    for (let value = 0, weight = 1; weight <= Number.MAX_SAFE_INTEGER; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128 && value <= Number.MAX_SAFE_INTEGER) return value;
    }
    throw corrupt('a number is too large');
  }

  /** The number of items that follow, each of which takes at least a byte. */
  count(): number {
    const count = this.varint();
    if (count > this.bytes.length - this.at) throw corrupt('it ends too soon');
    return count;
  }

  /** A copy of the next bytes. */
  raw(length: number): Uint8Array<ArrayBuffer> {
    if (length > this.bytes.length - this.at) throw corrupt('it ends too soon');
    return this.bytes.slice(this.at, (this.at += length));
  }

  sized(): Uint8Array {
    return this.raw(this.varint());
  }

  json(): unknown {
    const bytes = this.sized();
    try {
      return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    } catch (cause) {
      throw corrupt('some text in it cannot be read', cause);
    }
  }

  end(): void {
    if (this.at !== this.bytes.length) throw corrupt('it goes on after its end');
  }
}
