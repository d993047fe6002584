import fc from 'fast-check';
import { createSpace, defineGame, derive, on, Pause, Resume, system } from 'gamespace';
import { Body, model, perform, plays, Run, Weight } from './moves.ts';

export const SEED = 11;

/** Checks a property of random plays. Set PLAYS to search for longer. */
export function forRandomPlays(seed, check) {
  fc.assert(fc.property(plays, check), { seed, numRuns: Number(process.env.PLAYS ?? 60) });
}

/** A real space that runs the scripts that each step names. */
export function scriptedSpace(scripts, options = {}) {
  let systems = [];
  let saved;
  const run = (number, context) => perform(scripts[number % scripts.length], context);
  const game = defineGame({
    name: 'scripted',
    version: 1,
    model,
    rules: [
      on(Run, (context, { script }) => run(script, context)),
      ...[0, 1].map((at) =>
        system(`system ${at}`, (context) => at < systems.length && run(systems[at], context)),
      ),
      derive(Body, Weight, ({ mass }) => ({ heavy: mass > 1 })),
    ],
  });
  const space = createSpace(game, { seed: SEED, player: null, onError() {}, ...options });
  const [outcomes, events] = [[], []];
  space.commands$.subscribe(({ type, status }) => type === Run.id && outcomes.push(status));
  space.events$.subscribe(({ payload }) => events.push(payload));

  function step(tick) {
    if (tick.before === 'save') saved = space.snapshot();
    if (tick.before === 'load' && saved) space.restore(saved);
    if (tick.before === 'pause') space.send(Pause());
    if (tick.before === 'resume') space.send(Resume());
    for (const script of tick.commands) space.send(Run({ script }));
    systems = tick.systems;
    try {
      space.step();
    } catch (thrown) {
      if (thrown !== space.halted) throw thrown;
      space.swapRules(game);
      return 'halted';
    }
    return { outcomes: outcomes.splice(0), events: events.splice(0) };
  }
  return { game, space, step };
}
