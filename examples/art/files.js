import { villager } from './villager/villager.js';

/** What makes the bytes of each file in examples/public. */
export const FILES = { 'villager.glb': villager };
