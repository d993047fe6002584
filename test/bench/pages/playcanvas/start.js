import * as pc from 'playcanvas';
import { DT, FOV, SUN } from '../scenes.js';

export function start(canvas, { eye, target }) {
  const graphicsDevice = new pc.WebglGraphicsDevice(canvas, {
    gl: canvas.getContext('webgl2'),
    alpha: false,
    antialias: false,
  });
  const app = new pc.AppBase(canvas);
  app.init(
    Object.assign(new pc.AppOptions(), {
      graphicsDevice,
      componentSystems: [
        pc.CameraComponentSystem,
        pc.LightComponentSystem,
        pc.RenderComponentSystem,
        pc.AnimComponentSystem,
      ],
      resourceHandlers: [pc.ContainerHandler, pc.TextureHandler, pc.RenderHandler, pc.MaterialHandler],
    }),
  );
  // Clustering is of no use to a scene with only a sun, and costs time on each frame.
  app.scene.clusteredLightingEnabled = false;
  app.scene.ambientLight = new pc.Color(0.66, 0.66, 0.66);
  const add = (component, data) => {
    const entity = new pc.Entity(component, app);
    entity.addComponent(component, data);
    app.root.addChild(entity);
    return entity;
  };
  const camera = add('camera', { fov: FOV, clearColor: pc.Color.BLACK });
  camera.setPosition(...eye);
  camera.lookAt(...target);
  const sun = add('light', { type: 'directional', intensity: 0.85 });
  sun.lookAt(new pc.Vec3(...SUN).mulScalar(-1));
  sun.rotateLocal(90, 0, 0);
  const render = () => {
    app.update(DT);
    app.render();
  };
  /** Draws a mesh once for each matrix in some data, and returns the buffer. */
  const instanced = (mesh, material, data, usage) => {
    const buffer = new pc.VertexBuffer(
      graphicsDevice,
      pc.VertexFormat.getDefaultInstancingFormat(graphicsDevice),
      data.length / 16,
      { data, usage },
    );
    add('render', {
      meshInstances: [new pc.MeshInstance(mesh, material)],
      castShadows: false,
    }).render.meshInstances[0].setInstancing(buffer);
    return buffer;
  };
  return { app, add, render, instanced };
}
