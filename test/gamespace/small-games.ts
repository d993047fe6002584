import * as z from 'zod';
import { component, createSpace, defineGame, GamespaceError, state, system } from 'gamespace';

export const Mood = component('Mood', z.object({ courage: z.number().min(0).max(1).default(0.5) }));
export const Tag = component('Tag');
export const Score = state('Score', z.object({ points: z.int().default(0) }));

/** A game whose model has the types above, and any others that it is given. */
export function gameOf({ model = [], ...definition } = {}) {
  return defineGame({ name: 'small', version: 1, model: [Mood, Tag, Score, ...model], ...definition });
}

/** A space of {@link gameOf} with no player, so that the first entity is 1. */
export function spaceOf(definition, options) {
  return createSpace(gameOf(definition), { player: null, ...options });
}

/** Runs each function as a system for one tick of its own, and returns the space. */
export function afterTicks(steps, { model, ...options } = {}) {
  const space = spaceOf(
    { model, rules: [system('step', (context) => steps[context.tick - 1]?.(context))] },
    options,
  );
  space.advance({ ticks: steps.length });
  return space;
}

/** The error that `action` throws, as `code: message`. Any other outcome fails the test. */
export function refusal(action) {
  try {
    action();
  } catch (thrown) {
    if (thrown instanceof GamespaceError) return `${thrown.code}: ${thrown.message}`;
    throw thrown;
  }
  throw new Error('Nothing was thrown');
}

/** A list that grows with each value of a stream. */
export function collect(stream) {
  const values = [];
  stream.subscribe((value) => values.push(value));
  return values;
}
