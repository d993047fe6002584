import { DirectionalLight as BabylonLight } from '@babylonjs/core/Lights/directionalLight.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { playcanvasAdapter } from 'gamespace/adapters/playcanvas';
import { Studio } from 'gamespace/conformance';
import { Light, Shape } from 'gamespace/scene';
import { Entity } from 'playcanvas';
import { DirectionalLight } from 'three';
import { engines } from './engines.ts';

/** Each adds a light of the engine's own that shines straight down, at an intensity of 1. */
const ownLights = {
  three: ({ scene }) => void scene.add(new DirectionalLight('#ffffff', Math.PI)),
  babylon: ({ scene }) => void (new BabylonLight('own', Vector3.Down(), scene).intensity = Math.PI),
  playcanvas({ app }) {
    const light = new Entity('own', app);
    light.addComponent('light');
    app.root.addChild(light);
  },
};

const floor = Shape({ kind: 'plane', color: '#c8a078' });

/** The colour of a floor under a light that is not the game's. */
export async function underOwnLight(name) {
  const studio = await Studio.open(engines[name]({ setup: ownLights[name] }));
  studio.act(({ world }) => world.spawn(floor));
  const color = studio.draw().at(0, 0);
  studio.dispose();
  return color;
}

/** The colour of a floor under the game's ambient light, through a PlayCanvas camera that is not the game's. */
export async function throughOwnCamera() {
  let parts;
  const studio = await Studio.open(engines.playcanvas({ setup: (given) => void (parts = given) }));
  const camera = parts.adapter.camera.clone();
  parts.adapter.dispose();
  parts.app.root.addChild(camera);
  const adapter = playcanvasAdapter(studio.space, { app: parts.app, camera });
  const [, light] = studio.act(({ world }) => [world.spawn(floor), world.spawn(Light({ intensity: 0.1 }))]);
  adapter.frame();
  studio.draw();
  studio.act(({ world }) => world.set(light, Light, { intensity: 1 }));
  adapter.frame();
  const color = studio.draw().at(0, 0);
  adapter.dispose();
  studio.dispose();
  return color;
}
