/** Red, green and blue from 0 to 1, in linear light unless a name says otherwise. */
export type Rgb = readonly [number, number, number];

function toLinear(channel: number): number {
  return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
}

const LINEAR_BYTES = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte / 255));

/** A colour written `#rrggbb` or `#rgb`, in linear light. */
export function parseColor(hex: string, intensity = 1): Rgb {
  const digits = parseInt(hex.slice(1), 16);
  const channel = (place: number): number =>
    LINEAR_BYTES[hex.length === 4 ? ((digits >> (place * 4)) & 15) * 17 : (digits >> (place * 8)) & 255] *
    intensity;
  return [channel(2), channel(1), channel(0)];
}

/** A linear colour in sRGB. */
export function toSrgb(color: Rgb): Rgb {
  const encode = (channel: number): number =>
    channel <= 0.0031308 ? channel * 12.92 : 1.055 * channel ** (1 / 2.4) - 0.055;
  return [encode(color[0]), encode(color[1]), encode(color[2])];
}
