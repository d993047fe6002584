import { PNG } from 'pngjs';
import { times } from '../surfaces.js';

/** A square PNG. `colorAt` gives red, green, blue and opacity for a point, with the edges at −1 and 1. */
function picture(size, colorAt) {
  const place = (pixel) => (2 * pixel + 1) / size - 1;
  const pixels = times(size * size, (at) => colorAt(place(at % size), place(Math.floor(at / size))));
  const data = Buffer.from(pixels.flat().map(Math.round));
  // Versions of zlib compress differently, but all store alike.
  return PNG.sync.write({ width: size, height: size, data }, { deflateLevel: 0 });
}

const THREADS = [
  [255, 250, 240, 255],
  [244, 160, 150, 255],
  [222, 84, 84, 255],
];

/** One repeat of a checked cloth. */
export const gingham = () => picture(32, (x, y) => THREADS[Number(x > 0) + Number(y > 0)]);

/** A white spot that fades to nothing. */
export const glow = () =>
  picture(48, (x, y) => [255, 255, 255, 255 * Math.max(1 - Math.sqrt(x * x + y * y), 0) ** 2]);
