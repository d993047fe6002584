import { deepStrictEqual } from 'node:assert';
import { describe, expect, test } from 'vitest';
import { createSpace, defineGame, system } from 'gamespace';
import { Reference } from './reference.ts';
import { forRandomPlays, scriptedSpace, SEED } from './scripted-space.ts';

/** A stream depends only on the seed and the rule's name, so another game can read it out. */
function streamsOf(...names) {
  const numbers = {};
  const rules = names.map((name) =>
    system(name, ({ random }) => (numbers[name] = Array.from({ length: 5000 }, () => random.next()))),
  );
  createSpace(defineGame({ name: 'streams', version: 1, rules }), { seed: SEED }).step();
  return numbers;
}

describe.each([true, false])('with strict %s', (strict) => {
  test('a space does what the reference model does', () => {
    const numbers = streamsOf('Run', 'system 0', 'system 1');
    const seen = new Set();
    forRandomPlays(1, ({ scripts, ticks }) => {
      const { space, step } = scriptedSpace(scripts, { strict });
      const reference = new Reference(scripts, numbers);
      let saved;
      for (const tick of ticks) {
        if (tick.before === 'save') saved = reference.save();
        if (tick.before === 'load' && saved) reference.load(saved);
        const result = step(tick);
        deepStrictEqual(result, reference.step(tick));
        for (const outcome of result.outcomes ?? [result]) seen.add(outcome);

        const { states, entities } = space.world.toJSON();
        deepStrictEqual(entities, reference.world.data.entities);
        expect(states).toMatchObject(reference.world.data.states);
        expect(space.world.query()).toEqual(reference.world.query());
        expect(space.tick).toBe(reference.tick);
      }
    });
    expect([...seen].sort()).toEqual(['accepted', 'failed', 'halted', 'rejected']);
  });

  test('restoring a snapshot at every tick changes no hash, event or outcome', () => {
    forRandomPlays(2, ({ scripts, ticks }) => {
      const [live, restored] = [
        scriptedSpace(scripts, { strict: false }),
        scriptedSpace(scripts, { strict }),
      ];
      for (const tick of ticks) {
        restored.space.restore(restored.space.snapshot());
        deepStrictEqual(restored.step(tick), live.step(tick));
        expect(restored.space.hash()).toBe(live.space.hash());
      }
      deepStrictEqual(restored.space.snapshot(), live.space.snapshot());
    });
  });

  test('a tick that halts leaves the hash as it was', () => {
    forRandomPlays(3, ({ scripts, ticks }) => {
      const { space, step } = scriptedSpace(scripts, { strict });
      for (const tick of ticks) {
        const before = space.hash();
        if (step(tick) === 'halted' && tick.before !== 'load') expect(space.hash()).toBe(before);
      }
    });
  });
});
