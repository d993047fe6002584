import type { Rgb } from 'gamespace/adapters/stage';
import { Color } from 'playcanvas';

/** PlayCanvas takes colours in sRGB. */
export function gammaColor([red, green, blue]: Rgb): Color {
  return new Color(red, green, blue).gamma();
}
