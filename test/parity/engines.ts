import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Scene } from '@babylonjs/core/scene.js';
import { babylonAdapter } from 'gamespace/adapters/babylon';
import { createStage } from 'gamespace/adapters/stage';
import { runConformance, Studio } from 'gamespace/conformance';
import { babylon } from 'gamespace/engines/babylon';
import { canvas2d } from 'gamespace/engines/canvas2d';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';

export const engines = { three, babylon, playcanvas };

/** Babylon as most games have it: left-handed. */
const leftHandedBabylon = () => ({
  name: 'left-handed Babylon',
  async start(canvas, source) {
    // Our own renderer knows how to wait for the shaders that Babylon imports.
    (await Studio.open(babylon())).dispose();
    const engine = new Engine(canvas, true, { useExactSrgbConversions: true, alpha: false });
    engine.getCaps().parallelShaderCompile = undefined;
    const scene = new Scene(engine);
    const adapter = babylonAdapter(source, { scene, canvas });
    return {
      adapter,
      resize: (width, height) => engine.setSize(width, height),
      ready: () => scene.whenReadyAsync(true),
      render: () => scene.render(),
      dispose: () => [adapter, engine].forEach((part) => part.dispose()),
    };
  },
});

/** three with its pictures left in linear light. */
const linear = () =>
  three({
    setup({ renderer }) {
      renderer.outputColorSpace = 'srgb-linear';
    },
  });

/** An adapter that declares no features, and draws nothing but the background. */
const blank = () => ({
  name: 'blank',
  async start(canvas, source) {
    const context = canvas.getContext('2d');
    const nothing = () => {};
    const view = () => ({ update: nothing, reshape: nothing, dispose: nothing });
    const setBackground = (color) => (context.fillStyle = `color(srgb-linear ${color.join(' ')})`);
    let background;
    const backend = {
      ...{ limits: { name: 'blank', features: [] }, createBatch: view, createLight: view },
      ...{ setAmbient: nothing, dispose: nothing },
      ownCamera: { setViewpoint: nothing, setFog: nothing, setBackground: (color) => (background = color) },
    };
    const adapter = createStage(source, backend, { canvas });
    return {
      adapter,
      resize: (width, height) => Object.assign(canvas, { width, height }),
      render() {
        setBackground(background);
        context.fillRect(0, 0, canvas.width, canvas.height);
      },
      dispose: () => adapter.dispose(),
    };
  },
});

export function conformanceOf(name) {
  return runConformance({ ...engines, canvas2d, leftHandedBabylon, linear, blank }[name]());
}
