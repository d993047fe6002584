import { createSpace, named } from 'gamespace';
import { keyboard } from 'gamespace/adapters/input';
import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';
import { ContainerModule, play, ports } from 'gamespace/play';
import { Light } from 'gamespace/scene';
import * as census from './census.ts';
import * as targets from './game.ts';

const engines = { three, babylon, playcanvas };
const waiting = new Set();
let now = 0;

/** Frames come only when a test asks, so that nothing depends on the speed of the machine. */
const clock = {
  waiting,
  requestFrame(callback) {
    waiting.add(callback);
    return () => waiting.delete(callback);
  },
  step(frames = 1, milliseconds = 1000 / 60) {
    for (let frame = 0; frame < frames; frame++) {
      now += milliseconds;
      const due = [...waiting];
      waiting.clear();
      for (const callback of due) callback(now);
    }
  },
};

const handClock = new ContainerModule(({ rebind }) => void rebind(ports.clock).toConstantValue(clock));
const reported = [];

/** Plays the game as `running`, by default on the hand-stepped clock. */
async function start(engine, options = {}) {
  window.running = await play(targets.game, {
    engine: typeof engine === 'string' ? engines[engine]() : engine,
    into: document.querySelector('#into'),
    seed: 1,
    modules: [handClock],
    onError: (error) => reported.push(error.message),
    ...options,
  });
}

/** The message that a promise rejects with, or 'resolved'. */
const outcome = (promise) =>
  promise.then(
    () => 'resolved',
    (error) => error.message,
  );

Object.assign(window, census, targets, { ContainerModule, createSpace, keyboard, Light, named, play, ports });
Object.assign(window, { clock, engines, handClock, outcome, reported, start });
