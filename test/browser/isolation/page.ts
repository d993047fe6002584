import { createMirror, decodeChanges } from 'gamespace';
import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';
import { play } from 'gamespace/play';
import { button, Panel } from 'gamespace/scene';
import { game, Tap, Taps } from '../play/game.ts';

const engines = { three, babylon, playcanvas };

async function playHere(engine) {
  const arrange = ({ world }) =>
    void world.spawn(Panel({ anchor: 'top-right', items: [button('Ring', Tap({ name: 'button' }))] }));
  const { space } = await play(game, { engine: engines[engine](), into: document.body, arrange });
  window.taps = () => space.world.get(Taps).names;
}

async function playInWorker(engine) {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const mirror = createMirror(game, { send: (message, options) => worker.postMessage({ message, options }) });
  worker.onmessage = ({ data }) => mirror.apply(decodeChanges(data));

  const canvas = document.body.appendChild(document.createElement('canvas'));
  const renderer = await engines[engine]().start(canvas, mirror);
  Object.assign(canvas.style, { position: 'fixed', inset: '0' });
  renderer.resize(innerWidth, innerHeight);
  requestAnimationFrame(function draw() {
    renderer.adapter.frame();
    renderer.render();
    requestAnimationFrame(draw);
  });
  window.taps = () => mirror.world.get(Taps).names;
}

Object.assign(window, { playHere, playInWorker });
