import { threeAdapter, type ThreeAdapter } from 'gamespace/adapters/three';
import { Scene, WebGLRenderer } from 'three';
import type { Starter } from '../engine.ts';

export interface ThreeParts {
  readonly renderer: WebGLRenderer;
  readonly scene: Scene;
  readonly adapter: ThreeAdapter;
}

export const start: Starter<ThreeParts> = (context, source) => {
  const canvas = context.canvas as HTMLCanvasElement;
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.shadowMap.enabled = true;
  const scene = new Scene();
  const adapter = threeAdapter(source, { scene, canvas });
  return {
    parts: { renderer, scene, adapter },
    renderer: {
      adapter,
      resize: (width, height) => renderer.setSize(width, height, false),
      render: () => renderer.render(scene, adapter.camera),
      dispose() {
        adapter.dispose();
        renderer.dispose();
      },
    },
  };
};
