import * as z from 'zod';
import { component } from '../model/types.ts';
import { color, fraction, vector } from './fields.ts';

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
    opacity: fraction(1),
  }),
);

/** How an entity's `Shape` takes light. A shape without one is matte. */
export const Material = component(
  '$Material',
  z.object({
    shading: z.enum(['matte', 'unlit', 'pbr']).default('matte'),
    roughness: fraction(0.5),
    metalness: fraction(0),
    /** Light that the surface gives off. It lights nothing else. */
    emissive: color('#000000'),
    /** An image file, which the shape's colour is multiplied by. */
    texture: z.string().default(''),
    /** How often the texture repeats across and down. */
    repeat: z.object({ x: z.float32().default(1), y: z.float32().default(1) }).prefault({}),
    castsShadow: z.boolean().default(true),
  }),
);

/** An unlit picture that always faces the camera, centred on the entity. With no `src` it is a plain rectangle. */
export const Sprite = component(
  '$Sprite',
  z.object({
    src: z.string().default(''),
    width: z.float32().default(1),
    height: z.float32().default(1),
    color: color('#ffffff'),
    opacity: fraction(1),
  }),
);

/** An unlit line through points that are relative to the entity. Its width is in metres. */
export const Line = component(
  '$Line',
  z.object({
    points: z.array(vector(0)).default([]),
    width: z.float32().positive().default(0.05),
    color: color('#333333'),
    opacity: fraction(1),
  }),
);

/** Hides an entity and its descendants: all that they draw, and their lights, cameras and panels. */
export const Hidden = component('$Hidden');
