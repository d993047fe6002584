import { Engine } from '@babylonjs/core/Engines/engine.js';
import { PBRBaseMaterial } from '@babylonjs/core/Materials/PBR/pbrBaseMaterial.js';
import { Scene } from '@babylonjs/core/scene.js';
import { babylonAdapter, type BabylonAdapter } from 'gamespace/adapters/babylon';
import type { Starter } from '../engine.ts';

export interface BabylonParts {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly adapter: BabylonAdapter;
}

interface LoadsShaders {
  readonly _ShaderLoader?: { getLoadCallback(language: number): (() => Promise<void>) | undefined };
}

/** Babylon imports its shaders when a material is first drawn, and leaves the object out meanwhile. */
async function loadShaders(): Promise<void> {
  await (PBRBaseMaterial as unknown as LoadsShaders)._ShaderLoader?.getLoadCallback(0)?.();
}

export const start: Starter<BabylonParts> = (context, source) => {
  const canvas = context.canvas as HTMLCanvasElement;
  // The page starts a new engine after a lost context, and the stage does the picking.
  const engine = new Engine(context, undefined, {
    useExactSrgbConversions: true,
    doNotHandleContextLost: true,
    doNotHandleTouchAction: true,
  });
  // A shader that compiles in the background leaves its objects out until it is done.
  engine.getCaps().parallelShaderCompile = undefined;
  const scene = new Scene(engine);
  scene.useRightHandedSystem = true;
  scene.detachControl();
  const adapter = babylonAdapter(source, { scene, canvas });
  return {
    parts: { engine, scene, adapter },
    renderer: {
      adapter,
      resize: (width, height) => engine.setSize(width, height),
      ready: () => loadShaders().then(() => scene.whenReadyAsync(true)),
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
