import '@babylonjs/core/Materials/standardMaterial.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import BABYLON from 'babylonjs';
import { babylonAdapter } from 'gamespace/adapters/babylon';
import { babylonAdapter as adapterForBundle } from 'gamespace/adapters/babylon/bundle';
import { playcanvasAdapter } from 'gamespace/adapters/playcanvas';
import { threeAdapter } from 'gamespace/adapters/three';
import * as pc from 'playcanvas';
import * as THREE from 'three';
import { nullApp } from './null-engines.ts';

// A scene that a game already has, on each engine, with its own camera ten metres in front of the
// origin. What is read back from it is in the space's coordinates.

function three() {
  const scene = new THREE.Scene();
  const camera = new THREE.PerspectiveCamera(50, 16 / 9);
  camera.position.z = 10;
  return {
    adapt: (source, options) => threeAdapter(source, { scene, camera, ...options }),
    box(name, parent = scene) {
      const mesh = Object.assign(new THREE.Mesh(new THREE.BoxGeometry()), { name });
      parent.add(mesh);
      return mesh;
    },
    move: (object, x, y, z) => object.position.set(x, y, z),
    turn: (object, yaw) => (object.rotation.y = yaw),
    grow: (object, factor) => object.scale.setScalar(factor),
    pointOn: (object, x, y, z) => object.localToWorld(new THREE.Vector3(x, y, z)).toArray(),
    isVisible: (object) => object.visible,
    settings: () =>
      JSON.stringify([
        scene.background,
        scene.fog,
        scene.environment,
        camera.position,
        camera.projectionMatrix,
      ]),
    batchCount: () => scene.getObjectsByProperty('isInstancedMesh', true).length,
  };
}

function babylonHost(BABYLON, adapter, isRightHanded) {
  const scene = new BABYLON.Scene(new BABYLON.NullEngine({ renderWidth: 1600, renderHeight: 900 }));
  scene.useRightHandedSystem = isRightHanded;
  const mirror = isRightHanded ? 1 : -1;
  const camera = new BABYLON.FreeCamera('eye', new BABYLON.Vector3(0, 0, 10 * mirror), scene);
  camera.setTarget(BABYLON.Vector3.Zero());
  camera.fov = (50 * Math.PI) / 180;
  return {
    adapt: (source, options) => adapter(source, { scene, camera, ...options }),
    box: (name, parent = null) => Object.assign(BABYLON.CreateBox(name, {}, scene), { parent }),
    move: (object, x, y, z) => object.position.set(x, y, z * mirror),
    turn: (object, yaw) => (object.rotation.y = yaw * mirror),
    grow: (object, factor) => object.scaling.setAll(factor),
    pointOn(object, x, y, z) {
      const point = BABYLON.Vector3.TransformCoordinates(
        new BABYLON.Vector3(x, y, z * mirror),
        object.computeWorldMatrix(true),
      );
      return [point.x, point.y, point.z * mirror];
    },
    isVisible: (object) => object.isEnabled(false),
    settings: () =>
      JSON.stringify([
        [scene.clearColor, scene.ambientColor, scene.fogMode, scene.activeCamera.name, camera.position],
        [
          scene.imageProcessingConfiguration.serialize(),
          scene.environmentBRDFTexture?.name,
          scene.useRightHandedSystem,
        ],
      ]),
    batchCount: () => scene.meshes.filter((mesh) => mesh.hasThinInstances).length,
  };
}

function playcanvas() {
  const app = nullApp();
  const camera = new pc.Entity('eye', app);
  camera.addComponent('camera', { fov: 50 });
  camera.setPosition(0, 0, 10);
  app.root.addChild(camera);
  return {
    adapt: (source, options) => playcanvasAdapter(source, { app, camera, ...options }),
    box(name, parent = app.root) {
      const entity = new pc.Entity(name, app);
      entity.addComponent('render', { type: 'box' });
      parent.addChild(entity);
      return entity;
    },
    move: (object, x, y, z) => object.setLocalPosition(x, y, z),
    turn: (object, yaw) => object.setLocalEulerAngles(0, (yaw * 180) / Math.PI, 0),
    grow: (object, factor) => object.setLocalScale(factor, factor, factor),
    pointOn: (object, x, y, z) =>
      object
        .getWorldTransform()
        .transformPoint(new pc.Vec3(x, y, z))
        .toArray(),
    isVisible: (object) => object.enabled,
    settings: () =>
      JSON.stringify([
        app.scene.ambientLight,
        app.scene.fog,
        app.scene.exposure,
        camera.camera.toneMapping,
        camera.camera.clearColor,
        camera.getPosition(),
      ]),
    batchCount: () =>
      app.scene.layers
        .getLayerById(pc.LAYERID_WORLD)
        .meshInstances.filter(({ instancingData }) => instancingData).length,
  };
}

const bundle = { ...BABYLON, CreateBox: BABYLON.MeshBuilder.CreateBox };
const bundleAdapter = (source, options) => adapterForBundle(source, { BABYLON, ...options });
const core = { Scene, NullEngine, FreeCamera, Vector3, CreateBox };

export const hostScenes = Object.entries({
  three,
  'right-handed Babylon': () => babylonHost(core, babylonAdapter, true),
  'left-handed Babylon': () => babylonHost(core, babylonAdapter, false),
  'left-handed babylonjs bundle': () => babylonHost(bundle, bundleAdapter, false),
  playcanvas,
});
