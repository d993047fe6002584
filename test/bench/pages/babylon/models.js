import '@babylonjs/core/Animations/animatable.js';
import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { CLIP, memberOf, VIEWS } from '../scenes.js';
import { start, unculled } from './start.js';

const NO_AUTOPLAY = { pluginOptions: { gltf: { animationStartMode: 0 } } };

export function crowd(canvas, { count }) {
  const { scene, render } = start(canvas, VIEWS.crowd);
  return {
    async load() {
      const file = await LoadAssetContainerAsync('villager.glb', scene, NO_AUTOPLAY);
      file.animationGroups = file.animationGroups.filter(({ name }) => name === CLIP);
      for (let index = 0; index < count; index++) {
        const { x, z, offset } = memberOf(index, count);
        const { rootNodes, animationGroups } = file.instantiateModelsToScene();
        rootNodes[0].position.set(x, 0, z);
        animationGroups[0].start(true).goToFrame(offset * 60);
      }
      scene.meshes.forEach(unculled);
      await scene.whenReadyAsync();
    },
    frame: render,
  };
}

export function level(canvas, { instanced }) {
  const { scene, render } = start(canvas, VIEWS.level);
  return {
    async load() {
      const file = await LoadAssetContainerAsync('level.glb', scene);
      const props = file.meshes.filter((mesh) => mesh.getTotalVertices() > 0);
      if (!instanced) file.addAllToScene();
      for (const [source, copies] of instanced ? Map.groupBy(props, (prop) => prop.sourceMesh ?? prop) : []) {
        const matrices = new Float32Array(copies.flatMap((prop) => [...prop.computeWorldMatrix(true).m]));
        const batch = unculled(source.clone('batch', null, true));
        batch.parent = batch.rotationQuaternion = null;
        batch.position.setAll(0);
        batch.thinInstanceSetBuffer('matrix', matrices);
        batch.freezeWorldMatrix();
      }
      await scene.whenReadyAsync();
    },
    frame: render,
  };
}
