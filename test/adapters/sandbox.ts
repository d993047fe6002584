import { command, createSpace, defineGame, on, system } from 'gamespace';
import { expect } from 'vitest';
import * as z from 'zod';

export const Poke = command('Poke', z.object({ what: z.string().default('') }));

/** A space that a test changes directly: `act(change)` runs one tick in which `change` is given the world. */
export function sandbox(options = {}, definition = {}, rules = []) {
  let pending, result;
  const run = system('act', (context) => {
    result = pending?.(context.world, context);
    pending = undefined;
  });
  const space = createSpace(
    defineGame({ name: 'sandbox', version: 1, rules: [run, on(Poke, () => {}), ...rules], ...definition }),
    options,
  );
  const pokes = [];
  space.commands$.subscribe((receipt) => pokes.push(receipt));
  const act = (change?) => {
    pending = change;
    space.step();
    return result;
  };
  return { space, act, pokes };
}

/** Equal to some decimal places, for lists and objects of numbers at any depth. */
export function near(expected, places = 3) {
  if (typeof expected === 'number') return expect.closeTo(expected, places);
  if (Array.isArray(expected)) return expected.map((item) => near(item, places));
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, near(value, places)]));
}
