import type { Game } from 'gamespace';
import type { Device } from 'gamespace/adapters/input';

export interface Example {
  /** What the address calls it. */
  readonly id: string;
  readonly title: string;
  readonly about: string;
  load(): Promise<{ game: Game; devices?: readonly Device[] }>;
}

/** The gallery opens on the first of these. */
export const EXAMPLES: readonly Example[] = [
  {
    id: 'moody-npcs',
    title: 'Moody NPCs',
    about: 'Villagers who remember how you treat them. Change the engine in the middle of a talk.',
    load: async () => ({
      game: (await import('../moody-npcs/moody-npcs.ts')).moodyNpcs,
      devices: (await import('../moody-npcs/controls.ts')).controls,
    }),
  },
  {
    id: 'meadow',
    title: 'Meadow',
    about: 'A level from a glTF file, lit at dusk and seen through three cameras. Gather the lanterns.',
    load: async () => ({
      game: (await import('../meadow/meadow.ts')).meadow,
      devices: (await import('../meadow/controls.ts')).controls,
    }),
  },
  {
    id: 'apples',
    title: 'Apples',
    about: 'The shortest whole game. Click an apple to pick it.',
    load: async () => ({ game: (await import('../apples/apples.ts')).apples }),
  },
  {
    id: 'swarm',
    title: 'Swarm',
    about: 'Thousands of boxes, each moved and turned by a rule in every tick.',
    load: async () => ({ game: (await import('../swarm/swarm.ts')).swarm }),
  },
];
