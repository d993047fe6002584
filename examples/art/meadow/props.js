import { ball, lathe, merged, painted, placed, times } from '../surfaces.js';

const WOOD = '#96704f';
const CREAM = '#fff3dc';

const spun = (color, sides, outline) => painted(lathe(outline, { sides }), color);
const blob = (color, radii, position, sides) => placed(painted(ball(radii, sides), color), position);
const stem = (color, radius, height) =>
  spun(color, 7, [
    [0, height],
    [radius * 0.8, height],
    [radius, 0],
  ]);

/** A flat round patch. */
export const patch = (color, radius, y) =>
  spun(color, 28, [
    [0, y],
    [radius, y],
  ]);

/** Each stands on its origin. */
export const PROPS = {
  Oak: merged([
    stem(WOOD, 0.26, 1.8),
    blob('#6fb072', [1.2, 1.1], [0, 2.6, 0], 10),
    blob('#5c9f6c', [0.8], [-0.85, 2, 0.25]),
    blob('#8cc27a', [0.75], [0.85, 2.1, 0.3]),
  ]),
  Fir: merged([
    stem(WOOD, 0.2, 1),
    ...times(3, (tier) => {
      const [radius, y] = [1.25 - 0.3 * tier, 0.8 + 0.85 * tier];
      return spun(tier % 2 ? '#4f9a7c' : '#3f8a74', 9, [
        [0, y + 1.5],
        [radius, y + 0.1],
        [radius * 0.9, y],
        [0, y],
      ]);
    }),
  ]),
  Toadstool: merged([
    stem(CREAM, 0.13, 0.4),
    spun('#e2574c', 9, [
      [0, 0.62],
      [0.22, 0.56],
      [0.36, 0.36],
      [0, 0.34],
    ]),
    ...times(4, (spot) =>
      blob(CREAM, [0.06, 0.04], [0.2 * Math.cos(spot * 1.6), 0.555, 0.2 * Math.sin(spot * 1.6)], 5),
    ),
  ]),
  Flowers: merged(
    ['#f7a1b5', '#ffe08a', '#ffffff'].flatMap((color, at) => {
      const [x, z] = [0.25 * Math.cos(at * 2.1), 0.25 * Math.sin(at * 2.1)];
      return [placed(stem('#5c9f6c', 0.02, 0.25), [x, 0, z]), blob(color, [0.09, 0.06], [x, 0.27, z], 6)];
    }),
  ),
  Rock: merged([
    blob('#a9adba', [0.6, 0.45, 0.5], [0, 0.12, 0], 7),
    blob('#bcc0ca', [0.3], [0.55, 0.05, 0.25], 6),
  ]),
  Hill: blob('#6aa878', [9, 3.2], [0, 0, 0], 14),
  Pole: merged([stem(WOOD, 0.09, 3.1), blob('#ffd86b', [0.13], [0, 3.15, 0])]),
  Pond: merged([
    patch('#d9cba8', 2.3, 0.02),
    patch('#6fb6e0', 2.05, 0.04),
    ...times(3, (pad) =>
      placed(patch('#7cc47f', 0.26, 0.06), [1.1 * Math.cos(pad * 2), 0, 0.9 * Math.sin(pad * 2)]),
    ),
  ]),
  Lighthouse: merged([
    ...times(4, (band) =>
      spun(band % 2 ? '#e2574c' : CREAM, 12, [
        [0.88 - 0.1 * band, band + 1],
        [0.98 - 0.1 * band, band],
      ]),
    ),
    spun('#4a4f6b', 12, [
      [0, 4.15],
      [0.85, 4.15],
      [0.85, 4],
      [0, 4],
    ]),
    spun('#e2574c', 12, [
      [0, 5.6],
      [0.8, 4.9],
      [0, 4.85],
    ]),
  ]),
};
