import { defineAssets } from 'gamespace/assets';
import manifest from './assets.json' with { type: 'json' };

/** What rules know about the models in public/. The dev server keeps the manifest up to date. */
export const assets = defineAssets(manifest);

export const VILLAGER = 'villager.glb';

const EXTRAS = ['hat', 'bun', 'bunches', 'glasses', 'skirt', 'apron'] as const;

/** A part of the villager's model that can be left off. */
export type Extra = (typeof EXTRAS)[number];

/** The `omit` of a villager who wears only these extras. */
export const allBut = (worn: readonly Extra[]): Extra[] => EXTRAS.filter((extra) => !worn.includes(extra));
