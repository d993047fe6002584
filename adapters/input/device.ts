import type { Source } from 'gamespace';

/** Turns what a person does with some hardware into commands or inputs. `element` holds the game. */
export type Device = (source: Source, element: HTMLElement) => { dispose(): void };
