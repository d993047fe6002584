import { DT, HEIGHT, WIDTH } from './scenes.js';

/**
 * A trial is an async function of a canvas and options. It starts an engine on an empty scene, and returns:
 * @typedef {object} Trial
 * @property {() => Promise<void>} load Fills the scene, and resolves when a render would show it all.
 * @property {(seconds: number) => void} frame Advances the scene by a sixtieth of a second, to this time, and renders it.
 * @property {() => void} [stir] Untimed work on a second world.
 */
const files = import.meta.glob(['./gamespace.js', './*/*.js']);

const DRAW_CALLS = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'];
const WARM_UP = { milliseconds: 1500, frames: 20 };
const MEASURE = { milliseconds: 1000, frames: 21 };

window.sample = async ({ trial, figure, options }) => {
  const [file, exported] = trial.split('#');
  const canvas = Object.assign(document.body.appendChild(document.createElement('canvas')), {
    width: WIDTH,
    height: HEIGHT,
  });
  const gl = canvas.getContext('webgl2', { antialias: false, alpha: false, stencil: true });
  const { load, frame, stir } = await (await files[`./${file}`]())[exported](canvas, options);
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  const finish = () => gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  let frames = 0;

  const start = performance.now();
  await load();
  frame(++frames * DT);
  finish();
  const result = { load: performance.now() - start };

  if (figure === 'frame') {
    // With no GPU, the same two cores would rasterise while the page is timed, and the more draw
    // calls a contender made, the longer it would wait. So the last step is left out for all alike.
    for (const call of DRAW_CALLS) gl[call] = () => {};
    const median = async ({ milliseconds, frames: least }) => {
      const times = [];
      for (const end = performance.now() + milliseconds; times.length < least || performance.now() < end;) {
        stir?.();
        const before = performance.now();
        frame(++frames * DT);
        times.push(performance.now() - before);
        gl.getError();
        if (times.length % 16 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
      // The mean of the middle half is as sturdy as a median, and finer than the clock.
      const middle = times.sort((a, b) => a - b).slice(times.length >> 2, -(times.length >> 2));
      return middle.reduce((sum, time) => sum + time) / middle.length;
    };
    const atStart = pixels.slice();
    await median(WARM_UP);
    result.frame = await median(MEASURE);
    for (const call of DRAW_CALLS) delete gl[call];
    const nextLooksAsAtStart = () => {
      frame(++frames * DT);
      finish();
      return pixels.every((value, at) => value === atStart[at]);
    };
    // A looping clip can be back where it began, but not in two frames running.
    if (nextLooksAsAtStart() && options.moves && nextLooksAsAtStart()) throw new Error('Nothing moved');
    pixels.set(atStart);
  }
  const isCovered = (_, at) => pixels[at * 4] + pixels[at * 4 + 1] + pixels[at * 4 + 2] > 0;
  return { ...result, silhouette: Array.from({ length: WIDTH * HEIGHT }, isCovered) };
};
