import * as z from 'zod';
import { entityRef } from '../model/entity.ts';
import { component, input } from '../model/types.ts';
import { vector } from './fields.ts';

/** Looks along the entity's −Z. Of the cameras that are shown, the one with the highest priority is used. */
export const Camera = component(
  '$Camera',
  z.object({
    projection: z.enum(['perspective', 'orthographic']).default('perspective'),
    /** The vertical field of view of a perspective camera, in degrees. */
    fov: z.number().gt(0).lt(180).default(50),
    /** How many metres an orthographic camera sees from top to bottom. */
    height: z.number().positive().default(10),
    /** On a screen narrower than this width-to-height ratio, the view grows so that its sides stay in. */
    minAspect: z.number().min(0).default(0),
    near: z.number().positive().default(0.1),
    far: z.number().positive().default(1000),
    priority: z.number().default(0),
  }),
);

const elevation = z.number().min(-89).max(89);

/**
 * Has a camera circle its entity's position. The player drags to turn and scrolls or pinches to zoom,
 * which the rules never see. Angles are in degrees, and changing the component resets the view.
 */
export const Orbit = component(
  '$Orbit',
  z.object({
    distance: z.number().positive().default(10),
    minDistance: z.number().positive().default(1),
    maxDistance: z.number().positive().default(100),
    /** At 0 the camera is on the +Z side, and at 90 on the +X side. */
    azimuth: z.number().default(0),
    /** Above the horizontal. */
    elevation: elevation.default(25),
    minElevation: elevation.default(0),
    maxElevation: elevation.default(85),
  }),
);

/** Has a camera trail another entity and look at it. The camera's own `Transform` is then unused. */
export const Follow = component(
  '$Follow',
  z.object({
    target: entityRef(),
    /** From the target to the camera. */
    offset: vector(0).prefault({ y: 4, z: 8 }),
    /** From the target to the point that is looked at. */
    aim: vector(0),
    /** Whether both turn with the target, as behind a car. */
    turns: z.boolean().default(false),
    /** Roughly how many seconds the camera is behind. */
    lag: z.number().min(0).default(0.2),
  }),
);

/** Lets the player turn a camera by dragging. The view follows each frame, and the rules get it as {@link Look}. */
export const FirstPerson = component(
  '$FirstPerson',
  z.object({
    /** Degrees for each pixel. */
    sensitivity: z.number().positive().default(0.2),
    /** Capture the mouse on a click, so that it turns the view with no button held and aims at the centre. */
    capturesMouse: z.boolean().default(false),
  }),
);

/** How far a player has turned a {@link FirstPerson} camera from its entity's own rotation, for `quat.fromAngles`. */
export const Look = input(
  '$Look',
  z.object({
    yaw: z.number().default(0),
    pitch: z
      .number()
      .min(-Math.PI / 2)
      .max(Math.PI / 2)
      .default(0),
  }),
  { roles: ['player'] },
);
