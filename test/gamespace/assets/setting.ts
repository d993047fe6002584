import { command, component, createSpace, defineGame, entityRef, Pause } from 'gamespace';
import { readModel } from 'gamespace/adapters/gltf';
import { defineAssets } from 'gamespace/assets';
import { color, vector } from 'gamespace/scene';
import * as z from 'zod';
import { describeModel } from '../../../tools/cli/assets/describe-model.ts';

export const Coin = component('Coin');
export const Door = component(
  'Door',
  z.object({
    locked: z.boolean().default(false),
    maxSpeed: z.number().max(0.1).default(0),
    kind: z.enum(['wood', 'iron']).default('wood'),
    sign: z.string().default(''),
    paint: color('#ffffff'),
    hinge: vector(0),
    key: entityRef().nullable().default(null),
    route: z.array(entityRef()).default([]),
  }),
);
export const Lever = component('Lever', z.object({ opens: entityRef() }));
export const Open = command('Open', z.object({ target: entityRef(), note: z.string().trim().optional() }));
export const components = [Coin, Door, Lever, Open, Pause];

export function spaceWith(setup) {
  return createSpace(
    defineGame({
      name: 'test',
      version: 1,
      model: components,
      setup: ({ world }) => void setup(world),
      rules: [],
    }),
  );
}

/** The manifest of some files, as it would be read back from disk. */
export async function manifestOf(files) {
  const models = {};
  for (const [src, bytes] of Object.entries(files))
    models[src] = describeModel(await readModel(async () => bytes));
  return JSON.parse(JSON.stringify({ format: 'gamespace-assets', version: 1, models }));
}

export const assetsOf = async (files) => defineAssets(await manifestOf(files));
