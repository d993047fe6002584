/** Red, green and blue from 0 to 255, in sRGB. */
export type Bytes = readonly number[];

export function bytesOf(hex: string): Bytes {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

// The suite has its own colour formulas, so that it does not share a mistake with what it judges.
export function linearOf(byte: number): number {
  return byte <= 10.3 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
}

export function byteOf(light: number): number {
  return 255 * Math.min(light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055, 1);
}

/** How a matte colour looks under some amount of white light. */
export function lit(hex: string, amount: number): Bytes {
  return bytesOf(hex).map((byte) => byteOf(linearOf(byte) * amount));
}

export function mixed(from: Bytes, to: Bytes, share: number): Bytes {
  return from.map((byte, at) => byte + (to[at] - byte) * share);
}

/** Throws unless something holds. */
export function check(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

/** How many metres the standard camera sees from top to bottom. */
export const VIEW_HEIGHT = 8;

/** One frame. Its points are metres right of and below its middle: x and z, under the standard camera. */
export class Picture {
  readonly image: ImageData;
  private readonly scale: number;

  constructor(image: ImageData) {
    this.image = image;
    this.scale = image.height / VIEW_HEIGHT;
  }

  at(x: number, z: number): Bytes {
    const { width, height, data } = this.image;
    const start =
      (Math.floor(height / 2 + z * this.scale) * width + Math.floor(width / 2 + x * this.scale)) * 4;
    return [...data.subarray(start, start + 3)];
  }

  shows(x: number, z: number, color: string | Bytes, tolerance = 2): boolean {
    const wanted = typeof color === 'string' ? bytesOf(color) : color;
    return this.at(x, z).every((byte, at) => Math.abs(byte - wanted[at]) <= tolerance);
  }

  /** Throws unless a point has a colour. */
  expect(x: number, z: number, color: string | Bytes, tolerance?: number): this {
    if (this.shows(x, z, color, tolerance)) return this;
    const wanted = (typeof color === 'string' ? bytesOf(color) : color).map(Math.round);
    throw new Error(
      `At (${x}, ${z}) the colour should be ${wanted.join(' ')}, and is ${this.at(x, z).join(' ')}`,
    );
  }

  /** Throws unless each pixel has the colour that is worked out for its middle, where one is. */
  expectEverywhere(colorAt: (x: number, z: number) => string | Bytes | undefined, tolerance?: number): this {
    const { width, height } = this.image;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const [x, z] = [(column + 0.5 - width / 2) / this.scale, (row + 0.5 - height / 2) / this.scale];
        const color = colorAt(x, z);
        if (color !== undefined) this.expect(x, z, color, tolerance);
      }
    }
    return this;
  }
}
