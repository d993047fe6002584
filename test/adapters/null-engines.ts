import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Scene as BabylonScene } from '@babylonjs/core/scene.js';
import { babylonAdapter } from 'gamespace/adapters/babylon';
import { playcanvasAdapter } from 'gamespace/adapters/playcanvas';
import { threeAdapter } from 'gamespace/adapters/three';
import * as pc from 'playcanvas';
import * as THREE from 'three';

// Each engine with no GPU, and a way to read what it would draw from the engine's own objects.

const copies = (count, matrices, matrixStride, colors, colorStride) =>
  Array.from({ length: count }, (_, index) => ({
    matrix: [...matrices.subarray(index * matrixStride, index * matrixStride + 16)],
    color: [...colors.subarray(index * colorStride, index * colorStride + 4)],
  }));

function three(source, options) {
  const scene = new THREE.Scene();
  const adapter = threeAdapter(source, { scene, ...options });
  const all = (flag) => scene.getObjectsByProperty(flag, true);
  return {
    adapter,
    render: () => scene.updateMatrixWorld(),
    batches: () =>
      all('isInstancedMesh').map(({ count, instanceMatrix, geometry }) =>
        copies(count, instanceMatrix.array, 16, geometry.getAttribute('color').array, 4),
      ),
    skins: () =>
      all('isSkinnedMesh').map(({ geometry, skeleton }) => ({
        geometry,
        firstJoint: [...skeleton.boneTexture.image.data.subarray(12, 15)],
      })),
    lightDirections: () =>
      all('isDirectionalLight').map((light) =>
        light.target
          .getWorldPosition(new THREE.Vector3())
          .sub(light.getWorldPosition(new THREE.Vector3()))
          .toArray(),
      ),
    project: ({ x, y, z }) => new THREE.Vector3(x, y, z).project(adapter.camera).toArray().slice(0, 2),
    objectCount: () => all('isObject3D').length,
    emptyCount: 1,
  };
}

function babylon(source, options) {
  const scene = new BabylonScene(new NullEngine({ renderWidth: 1600, renderHeight: 900 }));
  scene.useRightHandedSystem = true;
  const adapter = babylonAdapter(source, { scene, ...options });
  return {
    adapter,
    render: () => scene.render(),
    batches: () =>
      scene.meshes.map((mesh) =>
        copies(
          mesh.thinInstanceCount,
          mesh.getVertexBuffer('world0').getData(),
          16,
          mesh.getVertexBuffer('instanceColor').getData(),
          4,
        ),
      ),
    skins: () =>
      scene.meshes
        .filter(({ skeleton }) => skeleton)
        .map(({ geometry, skeleton }) => ({
          geometry,
          firstJoint: [...skeleton.getTransformMatrices().subarray(12, 15)],
        })),
    lightDirections: () =>
      scene.lights
        .filter((light) => light.getClassName() === 'DirectionalLight')
        .map((light) => light.direction.asArray()),
    project({ x, y, z }) {
      const matrix = new THREE.Matrix4().fromArray(adapter.camera.getTransformationMatrix().m);
      return new THREE.Vector3(x, y, z).applyMatrix4(matrix).toArray().slice(0, 2);
    },
    objectCount: () =>
      [
        scene.meshes,
        scene.geometries,
        scene.lights,
        scene.cameras,
        scene.transformNodes,
        scene.skeletons,
        scene.textures,
      ].flat().length,
    emptyCount: 0,
  };
}

export function nullApp() {
  const canvas = { id: 'canvas', width: 1600, height: 900 };
  const app = new pc.AppBase(canvas);
  const graphicsDevice = new pc.NullGraphicsDevice(canvas);
  const componentSystems = [pc.CameraComponentSystem, pc.LightComponentSystem, pc.RenderComponentSystem];
  app.init(Object.assign(new pc.AppOptions(), { graphicsDevice, componentSystems }));
  return app;
}

function playcanvas(source, options) {
  const app = nullApp();
  const adapter = playcanvasAdapter(source, { app, ...options });
  const { meshInstances } = app.scene.layers.getLayerById(pc.LAYERID_WORLD);
  return {
    adapter,
    render: () => app.render(),
    batches: () =>
      meshInstances.map(({ instancingCount, instancingData }) => {
        const data = new Float32Array(instancingData.vertexBuffer.storage);
        return copies(instancingCount, data, 20, data.subarray(16), 20);
      }),
    skins: () =>
      meshInstances
        .filter(({ skinInstance }) => skinInstance)
        .map(({ mesh, skinInstance }) => ({
          geometry: mesh,
          firstJoint: [3, 7, 11].map((at) => skinInstance.matrixPalette[at]),
        })),
    lightDirections: () =>
      app.root.findComponents('light').map(({ entity }) => entity.up.clone().mulScalar(-1).toArray()),
    project({ x, y, z }) {
      const { projectionMatrix, viewMatrix } = adapter.camera.camera;
      const matrix = new THREE.Matrix4().fromArray(new pc.Mat4().mul2(projectionMatrix, viewMatrix).data);
      return new THREE.Vector3(x, y, z).applyMatrix4(matrix).toArray().slice(0, 2);
    },
    objectCount: () => meshInstances.length + app.root.find(() => true).length,
    emptyCount: 1,
  };
}

export const nullEngines = Object.entries({ three, babylon, playcanvas });
