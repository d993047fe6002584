import * as z from 'zod';
import { component, state } from '../model/types.ts';
import { color, vector } from './fields.ts';

/**
 * A simple solid, centred on the entity. Each is 1 m in every direction, but a capsule is 2 m tall
 * and a plane lies flat, facing up. `size` stretches the shape and, unlike a scale, not the children.
 */
export const Shape = component(
  '$Shape',
  z.object({
    kind: z.enum(['box', 'sphere', 'cylinder', 'cone', 'capsule', 'plane']).default('box'),
    size: vector(1),
    color: color('#cccccc'),
    opacity: z.float32().min(0).max(1).default(1),
  }),
);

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

/** A light. A directional one shines along the entity's −Z. At intensity 1, a surface that faces it shows its own colour. */
export const Light = component(
  '$Light',
  z.object({
    kind: z.enum(['ambient', 'directional']).default('ambient'),
    color: color('#ffffff'),
    intensity: z.number().min(0).default(1),
  }),
);

/** What is behind everything. */
export const Background = state('$Background', z.object({ color: color('#dfe9f0') }));

/** Hides an entity and its descendants: their shapes, lights, cameras and panels. */
export const Hidden = component('$Hidden');
