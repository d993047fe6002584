import * as z from 'zod';
import { component } from '../model/types.ts';
import { color, fraction } from './fields.ts';

/** A .glb or .gltf file, drawn at the entity. Rules never wait for it to load. */
export const Model = component(
  '$Model',
  z.object({
    src: z.string().min(1),
    /** Draw only this node and what is under it, with the node at the entity. */
    node: z.string().default(''),
    /** Nodes to leave out, with what is under them. */
    omit: z.array(z.string()).default([]),
    /** Multiplies every colour. */
    tint: color('#ffffff'),
    /** Replaces the base colours of materials, by their names. */
    colors: z.record(z.string(), color('#ffffff')).default({}),
    opacity: fraction(1),
    /** Replaces the shading that the file asks for. */
    shading: z.enum(['original', 'matte', 'unlit']).default('original'),
    castsShadow: z.boolean().default(true),
  }),
);

/**
 * Makes a child of a `Model` stand for one of the model's nodes. Its `Transform` moves the node from
 * where the animation put it, its children ride on the node, and it can be hidden or selected.
 */
export const ModelPart = component('$ModelPart', z.object({ node: z.string().min(1) }));

/** The weights of a model's morph targets, by name. They replace the weights that a clip sets. */
export const Morphs = component(
  '$Morphs',
  z.object({ weights: z.record(z.string(), z.float32()).default({}) }),
);
