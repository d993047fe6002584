import * as BABYLON from 'babylonjs';
import { createSpace } from 'gamespace';
import { babylonAdapter } from 'gamespace/adapters/babylon/bundle';
import { uiAdapter } from 'gamespace/adapters/ui';
import { EngineOwned } from 'gamespace/scene';
import { onTouch, roll, velocity } from '../tangled/physics.ts';
import { camera, canvas, engine, marble as marbleMesh, scene } from '../tangled/scene.ts';
import { partlyMoved } from './game.ts';
import { Gem, marble, Touch } from './quest.ts';
import { sparkle } from './sparkle.ts';

// The scene and the physics are the tangled game's own, unchanged. The rules have moved into a space.

const space = createSpace(partlyMoved, { seed: Date.now() });
const adapter = babylonAdapter(space, { BABYLON, scene, camera, canvas });
uiAdapter(space, { into: document.body });

adapter.bind(marble, marbleMesh, { onJump: () => velocity.setAll(0) });
adapter.bindByName();
onTouch.add(adapter.relay((spot) => Touch({ spot })));
adapter.attach(Gem, ({ object }) => sparkle(object));

engine.runRenderLoop(() => {
  adapter.frame(space.pump(engine.getDeltaTime() / 1000));
  if (space.world.has(marble, EngineOwned)) roll();
  scene.render();
});

Object.assign(window, { space });
