import * as z from 'zod';
import { command, component, entityRef, input, named } from 'gamespace';
import { color } from 'gamespace/scene';

export const VIEWS = ['orbit', 'follow', 'first-person'] as const;
export type View = (typeof VIEWS)[number];

/** The child whom the player walks about. */
export const walker = named('walker');

// The level's custom properties name these three.
export const Obstacle = component('Obstacle', z.object({ radius: z.number().positive() }));
export const Spin = component('Spin', z.object({ speed: z.number() }));
export const HidingPlace = component('HidingPlace', z.object({ color: color('#ffd86b'), hook: entityRef() }));

/** A lantern that is not yet on its hook. */
export const Lost = component('Lost', z.object({ hook: entityRef() }));

/** Where the walker is going without being steered. */
export const Errand = component('Errand', z.object({ lantern: entityRef() }));

const axis = z.number().min(-1).max(1).default(0);

/** Which way the player is steering: +x is right, and +z is backwards. */
export const Steer = input('Steer', z.object({ x: axis, z: axis }));

export const Fetch = command('Fetch', z.object({ lantern: entityRef() }));
export const ChooseView = command('ChooseView', z.object({ view: z.enum(VIEWS) }));
export const PlayAgain = command('PlayAgain');
