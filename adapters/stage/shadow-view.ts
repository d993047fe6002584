import { vec3, type Vec3 } from 'gamespace/math';
import type { LightState } from './backend.ts';

/**
 * The polygon offset for drawing into a shadow map. Unlike a fixed bias it holds at any scale, and
 * for a sheet that is lit from behind. The slope must cover the reach of the filter, in texels.
 */
export const SHADOW_OFFSET = { slope: 3, units: 16 } as const;

/** Where a light's shadow map is drawn from, and between which depths. */
export function shadowView(light: LightState): { position: Vec3; near: number; far: number } {
  const { kind, position, direction, range, shadowBounds } = light;
  if (kind !== 'directional') return { position, near: Math.min(range / 100, 0.05), far: range };
  // Things far outside the view still cast shadows into it.
  const { centre, radius } = shadowBounds;
  return { position: vec3.subtract(centre, vec3.scale(direction, 4 * radius)), near: 0, far: 5 * radius };
}
