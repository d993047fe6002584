import { component, entityRef, named } from 'gamespace';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { sandbox } from '../adapters/sandbox.ts';

const Leash = component('Leash', z.object({ holder: entityRef().optional() }));

test('a name in a patch is a handle at once, and one that nobody has is refused', () => {
  const { act } = sandbox({}, { model: [Leash] });
  const [baker, dog] = act((world) => [world.spawn(named('baker')), world.spawn(Leash())]);
  const give = (name) => (world) => {
    world.set(dog, Leash, { holder: named(name) });
    return world.get(dog, Leash).holder;
  };
  expect(act(give('baker'))).toBe(baker);
  expect(() => act(give('ghost'))).toThrow(/Leash.holder on entity \d+ refers to "ghost"/);
});
