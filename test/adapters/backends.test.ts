import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene as BabylonScene } from '@babylonjs/core/scene.js';
import { babylonAdapter } from 'gamespace/adapters/babylon';
import { playcanvasAdapter } from 'gamespace/adapters/playcanvas';
import { threeAdapter } from 'gamespace/adapters/three';
import {
  Animation,
  Background,
  Fog,
  Light,
  Material,
  Model,
  Morphs,
  Shape,
  Transform,
} from 'gamespace/scene';
import * as pc from 'playcanvas';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { nullApp, nullEngines } from './null-engines.ts';
import { puppet } from './puppet.ts';
import { near, sandbox } from './sandbox.ts';

function furnish(world) {
  world.set(Fog, { enabled: true });
  world.set(Background, { color: '#123456' });
  return [
    world.spawn(Light()),
    ...['directional', 'point', 'spot'].map((kind) => world.spawn(Light({ kind, shadows: true }))),
    ...['matte', 'unlit', 'pbr'].map((shading) => world.spawn(Shape(), Material({ shading }))),
  ];
}

describe.each(nullEngines)('%s on its null device', (_, start) => {
  test('each copy of a skinned model has its own joints on one geometry, and all go with them', async () => {
    const { space, act } = sandbox();
    const engine = start(space, { assets: { read: puppet } });
    const draw = (change) => {
      const result = act(change);
      engine.adapter.frame();
      engine.render();
      return result;
    };
    draw((world) => world.spawn(Light()));
    const before = engine.objectCount();
    const scenery = draw(furnish);
    const models = draw((world, { gameTick }) => [
      world.spawn(Model({ src: 'puppet.glb' }), Animation({ clip: 'Wag', startTick: gameTick })),
      world.spawn(Model({ src: 'puppet.glb' }), Transform({ position: { x: 10 } })),
    ]);
    await engine.adapter.assets.settled();
    for (let tick = 1; tick <= 30; tick++)
      draw((world) => world.set(models[0], Morphs, { weights: { smile: tick / 30 } }));

    const skins = engine.skins();
    expect(skins.map(({ firstJoint }) => firstJoint).sort((a, b) => a[0] - b[0])).toEqual(
      near([
        [2, -2, 0],
        [10, -2, 0],
      ]),
    );
    expect(skins[0].geometry).toBe(skins[1].geometry);
    draw((world) => [...scenery, ...models].forEach((entity) => world.despawn(entity)));
    expect(engine.objectCount()).toBe(before);
  });
});

/** A scene of somebody else's on each engine, with a way to read its scene-wide settings. */
const hosts = {
  three() {
    const scene = new THREE.Scene();
    const camera = new THREE.PerspectiveCamera();
    const settings = () => [scene.fog, scene.background];
    return { adapt: threeAdapter, options: { scene }, camera, settings };
  },
  babylon() {
    const scene = new BabylonScene(new NullEngine());
    const camera = new TargetCamera('own', new Vector3(), scene);
    const settings = () => [
      ...[scene.fogMode, scene.fogStart, scene.fogEnd, scene.activeCamera.name, scene.environmentBRDFTexture],
      ...[scene.fogColor, scene.clearColor, scene.ambientColor].map(String),
    ];
    return { adapt: babylonAdapter, options: { scene }, camera, settings };
  },
  playcanvas() {
    const app = nullApp();
    const camera = new pc.Entity('own', app);
    camera.addComponent('camera');
    const settings = () => [app.scene.fog.type, camera.camera.fog, String(app.scene.ambientLight)];
    return { adapt: playcanvasAdapter, options: { app }, camera, settings };
  },
};

describe.each(Object.entries(hosts))('the settings of a %s scene', (_, createHost) => {
  function adapted(hasCamera) {
    const { adapt, options, camera, settings } = createHost();
    const before = settings();
    const { space, act } = sandbox();
    const adapter = adapt(space, { ...options, camera: hasCamera ? camera : undefined });
    act(furnish);
    adapter.frame();
    return { adapter, before, settings };
  }

  test('stay as they are under your own camera', () => {
    const { before, settings } = adapted(true);
    expect(settings()).toEqual(before);
  });

  test("are the game's under its camera, until the adapter is disposed", () => {
    const { adapter, before, settings } = adapted(false);
    expect(settings()).not.toEqual(before);
    adapter.dispose();
    expect(settings()).toEqual(before);
  });
});
