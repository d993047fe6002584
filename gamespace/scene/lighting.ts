import * as z from 'zod';
import { component, state } from '../model/types.ts';
import { color, fraction } from './fields.ts';

/**
 * A light. Directional and spot lights shine along the entity's −Z. At intensity 1, a matte surface
 * that faces the light shows its own colour: for a point or spot light, from one metre away.
 */
export const Light = component(
  '$Light',
  z.object({
    kind: z.enum(['ambient', 'directional', 'point', 'spot']).default('ambient'),
    color: color('#ffffff'),
    intensity: z.number().min(0).default(1),
    /** Where a point or spot light has faded to nothing, in metres. */
    range: z.number().positive().default(20),
    /** From a spot light's axis to its edge, in degrees. */
    angle: z.number().gt(0).max(80).default(30),
    /** The share of that angle over which it fades. */
    softness: fraction(0.25),
    shadows: z.boolean().default(false),
    /** How far from the camera a directional light's shadows reach. Less is sharper. */
    shadowDistance: z.number().positive().default(30),
  }),
);

/** The colour of the sky, behind everything. */
export const Background = state('$Background', z.object({ color: color('#dfe9f0') }));

/** Fades things evenly into the background's colour, between two depths in the view. */
export const Fog = state(
  '$Fog',
  z.object({
    enabled: z.boolean().default(false),
    near: z.number().min(0).default(10),
    far: z.number().positive().default(60),
  }),
);
