import assert from 'node:assert/strict';
import { checkPositions } from '../workload.js';
import { checkKindsIn, positionsIn, twoSpaces } from './spaces.js';

export function snapshots(options) {
  const { space, second, stir, checkStirs } = twoSpaces([], options);
  const { space: copy } = twoSpaces([], { count: 0 });
  let bytes = space.snapshot();
  const save = () => (bytes = space.snapshot());
  const load = () => copy.restore(bytes);
  return {
    run: options.restore ? load : save,
    stir() {
      stir();
      if (second.tick % 16 === 0) second.restore(second.snapshot());
    },
    check({ stirs }) {
      if (!options.restore) load();
      assert.equal(copy.hash(), space.hash());
      checkPositions(positionsIn(copy), options, 0);
      checkKindsIn(copy, 0);
      checkStirs(stirs);
    },
  };
}
