import { playcanvasAdapter, type PlaycanvasAdapter } from 'gamespace/adapters/playcanvas';
import {
  AppBase,
  AppOptions,
  CameraComponentSystem,
  LightComponentSystem,
  RenderComponentSystem,
  WebglGraphicsDevice,
} from 'playcanvas';
import type { Starter } from '../engine.ts';

export interface PlaycanvasParts {
  /** It has the camera, light and render component systems. Add others with `app.systems.add`. */
  readonly app: AppBase;
  readonly adapter: PlaycanvasAdapter;
}

export const start: Starter<PlaycanvasParts> = (gl, source) => {
  const canvas = gl.canvas as HTMLCanvasElement;
  // The context smooths edges itself. Asked to as well, the device would draw off screen and fail to copy.
  const graphicsDevice = new WebglGraphicsDevice(canvas, { gl, alpha: false, antialias: false });
  // A shader that compiles in the background leaves its objects out until it is done.
  Object.assign(graphicsDevice, { extParallelShaderCompile: null });
  const app = new AppBase(canvas);
  app.init(
    Object.assign(new AppOptions(), {
      graphicsDevice,
      componentSystems: [CameraComponentSystem, LightComponentSystem, RenderComponentSystem],
    }),
  );
  const adapter = playcanvasAdapter(source, { app, canvas });
  let lastFrame = performance.now();
  return {
    parts: { app, adapter },
    renderer: {
      adapter,
      resize: (width, height) => graphicsDevice.setResolution(width, height),
      render() {
        const now = performance.now();
        app.update(Math.min((now - lastFrame) / 1000, app.maxDeltaTime));
        lastFrame = now;
        app.render();
      },
      dispose() {
        adapter.dispose();
        app.destroy();
      },
    },
  };
};
