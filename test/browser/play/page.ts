import { createSpace, named } from 'gamespace';
import { keyboard } from 'gamespace/adapters/input';
import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';
import { ContainerModule, play, ports } from 'gamespace/play';
import { Light } from 'gamespace/scene';
import * as census from './census.ts';
import * as targets from './game.ts';
import { clock, handClock } from './hand-clock.ts';

const engines = { three, babylon, playcanvas };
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
