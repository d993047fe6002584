import { createSpace } from 'gamespace';
import { sliderCommand, targetsIn } from 'gamespace/scene';
import { seeded } from './chance.ts';

const SECONDS_EACH_HALF = 15;

function playHalf(space, inputs, seed) {
  const { next, between, pick } = seeded(seed);
  const hashes = [];
  for (let tick = 1; tick <= SECONDS_EACH_HALF * space.tickRate; tick++) {
    const targets =
      next() < 0.05 ? targetsIn(space.world).filter(({ shown, enabled }) => shown && enabled) : [];
    const target = pick(targets);
    if (target)
      space.send(
        target.kind === 'slider' ? sliderCommand(target, between(target.min, target.max)) : target.send,
      );
    for (const input of inputs.filter(() => next() < 0.03)) {
      const held = next() < 0.4 ? [] : Object.keys(input.resting);
      space.send(input(Object.fromEntries(held.map((field) => [field, between(-1, 1)]))));
    }
    space.step();
    if (tick % space.tickRate === 0) hashes.push(space.hash());
  }
  return hashes;
}

/** A hash for each second of play. The second half is played again from `snapshot`, or else from its own. */
export function playGame({ game, params, inputs = [] }, snapshot) {
  const onError = (error) => {
    throw error;
  };
  const space = createSpace(game, { seed: 'Zoë 右', params, onError });
  let accepted = 0;
  space.commands$.subscribe(({ reason, error }) => (accepted += Number(!reason && !error)));
  const firstHalf = playHalf(space, inputs, 20_261);
  const saved = [...space.snapshot()];
  const secondHalf = playHalf(space, inputs, 77_003);
  const restored = createSpace(game, { snapshot: Uint8Array.from(snapshot ?? saved), onError });
  return { accepted, firstHalf, saved, secondHalf, resumed: playHalf(restored, inputs, 77_003) };
}
