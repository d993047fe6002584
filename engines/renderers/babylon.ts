import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Scene } from '@babylonjs/core/scene.js';
import { babylonAdapter, type BabylonAdapter } from 'gamespace/adapters/babylon';
import type { Starter } from '../engine.ts';

export interface BabylonParts {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly adapter: BabylonAdapter;
}

export const start: Starter<BabylonParts> = (context, source) => {
  const canvas = context.canvas as HTMLCanvasElement;
  // The page starts a new engine after a lost context, and the stage does the picking.
  const engine = new Engine(context, undefined, {
    useExactSrgbConversions: true,
    doNotHandleContextLost: true,
    doNotHandleTouchAction: true,
  });
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.detachControl();
  const adapter = babylonAdapter(source, { scene, canvas });
  return {
    parts: { engine, scene, adapter },
    renderer: {
      adapter,
      resize: (width, height) => engine.setSize(width, height),
      ready: () => scene.whenReadyAsync(true),
      render() {
        engine.beginFrame();
        scene.render();
        engine.endFrame();
      },
      dispose() {
        adapter.dispose();
        engine.dispose();
      },
    },
  };
};
