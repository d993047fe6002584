import type { Surface } from '../backend.ts';
import type { Rgb } from '../color.ts';

/** What a file that could not be loaded is drawn in. */
export const FAULT_COLOR: Rgb = [1, 0, 1];

export const MATTE: Surface = {
  shading: 'matte',
  colorsFrom: 'copies',
  color: [1, 1, 1],
  opacity: 1,
  roughness: 1,
  metalness: 0,
  emissive: [0, 0, 0],
  translucent: false,
  alphaCutoff: 0,
  doubleSided: false,
  castsShadow: true,
  maps: {},
  normalScale: 1,
};

/** A tween can ask for a new variant on every tick. Forgetting old ones costs only some sharing. */
const MOST_VARIANTS = 2048;

const knownVariants = new WeakMap<object, Map<string, object>>();

/** The same object each time for the same original and key, so that like things end up in one batch. */
export function variantOf<Variant extends object>(
  original: object,
  key: string,
  make: () => Variant,
): Variant {
  let variants = knownVariants.get(original);
  if (variants === undefined || variants.size > MOST_VARIANTS)
    knownVariants.set(original, (variants = new Map<string, object>()));
  if (!variants.has(key)) variants.set(key, make());
  return variants.get(key) as Variant;
}

/** A surface with some fields changed. */
export function altered(surface: Surface, changes: Partial<Omit<Surface, 'maps'>>): Surface {
  return variantOf(surface, JSON.stringify(changes), () => ({ ...surface, ...changes }));
}

/** A piece with this is picked, and is never given to the engine. */
export const UNDRAWN: Surface = { ...MATTE, doubleSided: true };

export const UNLIT: Surface = altered(MATTE, { shading: 'unlit', castsShadow: false });
