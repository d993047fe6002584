import type { Viewpoint } from 'gamespace/adapters/stage';
import { quat, vec3 } from 'gamespace/math';

/** A camera that dips less than this is side on, as in a platform game, and a map would show nothing of it. */
const LEAST_DIP = 0.15;
const HEADROOM = 100;

/** An orthographic view of what a camera looks at: from straight above, with the same things at the top. */
export function flattened(wanted: Viewpoint): Viewpoint {
  if (wanted.orthographic) return wanted;
  const forward = quat.rotate(wanted.rotation, vec3.forward);
  const isSideOn = -forward.y < LEAST_DIP || wanted.position.y <= 0;
  // The new view is as wide as the old one was at the ground, or if side on, at the origin.
  const distance = Math.max(isSideOn ? vec3.length(wanted.position) : wanted.position.y / -forward.y, 1);
  const lens = {
    ...wanted,
    orthographic: true,
    halfWidth: wanted.halfWidth * distance,
    halfHeight: wanted.halfHeight * distance,
  };
  if (isSideOn) return lens;

  const focus = vec3.add(wanted.position, vec3.scale(forward, distance));
  const rotation = quat.facing(vec3.of(0, -1, 0), quat.rotate(wanted.rotation, vec3.up));
  return { ...lens, position: { ...focus, y: HEADROOM }, rotation, near: 0, far: 2 * HEADROOM };
}
