import { createSpace, defineGame, system } from 'gamespace';
import 'gamespace/adapters/gltf';
import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';
import { vec3 } from 'gamespace/math';
import { Animation, Background, Camera, Light, lookAt, Model, Transform } from 'gamespace/scene';
import { swarm as swarmGame } from '../../../examples/swarm/swarm.ts';
import { twoSpaces } from '../contenders/gamespace/spaces.js';
import { CLIP, DT, HEIGHT, memberOf, SUN, VIEWS, WIDTH } from './scenes.js';

const ENGINES = { three, babylon, playcanvas };
const arrange = ({ world }) => world.set(Background, { color: '#000' });

/** What `play` does on each frame, with each frame falling between two ticks. */
async function playing(canvas, engine, space) {
  const renderer = await ENGINES[engine]().start(canvas, space);
  const { adapter } = renderer;
  const { stir } = twoSpaces([], { count: 100 });
  renderer.resize(WIDTH, HEIGHT);
  space.pump(DT * 0.999);
  const frame = () => {
    adapter.frame(space.pump(DT));
    renderer.render();
  };
  const settle = async () => {
    await adapter.assets.settled();
    adapter.frame();
    await renderer.ready?.();
  };
  return { frame, stir, load: settle };
}

export const swarm = (canvas, { engine, count }) =>
  playing(canvas, engine, createSpace(swarmGame, { params: { count }, arrange }));

/** A lit, empty scene, which `fill` adds to when it is loaded. */
async function loading(canvas, engine, { eye, target }, fill) {
  const setup = ({ world }) => {
    world.spawn(Camera(), Transform(lookAt(vec3.of(...eye), vec3.of(...target))));
    world.spawn(Light({ intensity: 0.4 }));
    world.spawn(
      Light({ kind: 'directional', intensity: 0.7 }),
      Transform(lookAt(vec3.of(...SUN), vec3.zero)),
    );
  };
  const rules = [system('fill', ({ world, tick }) => tick === 1 && fill(world))];
  const space = createSpace(defineGame({ name: 'bench', version: 1, setup, rules }), { arrange });
  const trial = await playing(canvas, engine, space);
  const load = () => {
    space.step();
    return trial.load();
  };
  return { ...trial, load };
}

export const crowd = (canvas, { engine, count }) =>
  loading(canvas, engine, VIEWS.crowd, (world) => {
    for (let index = 0; index < count; index++) {
      const { x, z, offset } = memberOf(index, count);
      world.spawn(
        Model({ src: 'villager.glb' }),
        Transform({ position: { x, z } }),
        Animation({ clip: CLIP, startTick: 1, offset }),
      );
    }
  });

export const level = (canvas, { engine }) =>
  loading(canvas, engine, VIEWS.level, (world) => world.spawn(Model({ src: 'level.glb' })));
