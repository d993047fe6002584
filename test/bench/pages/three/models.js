import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { CLIP, DT, memberOf, VIEWS } from '../scenes.js';
import { start } from './start.js';

export function crowd(canvas, { count }) {
  const { scene, render } = start(canvas, VIEWS.crowd);
  const mixers = [];
  return {
    async load() {
      const file = await new GLTFLoader().loadAsync('villager.glb');
      for (let index = 0; index < count; index++) {
        const { x, z, offset } = memberOf(index, count);
        const character = clone(file.scene);
        // A clone has a skeleton for each mesh. One will do for all, and none needs culling.
        const meshes = character.getObjectsByProperty('isSkinnedMesh', true);
        for (const mesh of meshes)
          Object.assign(mesh, { skeleton: meshes[0].skeleton, frustumCulled: false });
        character.position.set(x, 0, z);
        scene.add(character);
        mixers.push(new THREE.AnimationMixer(character));
        mixers[index].clipAction(THREE.AnimationClip.findByName(file.animations, CLIP)).play().time = offset;
      }
    },
    frame() {
      for (const mixer of mixers) mixer.update(DT);
      render();
    },
  };
}

export function level(canvas, { instanced }) {
  const { scene, render } = start(canvas, VIEWS.level);
  return {
    async load() {
      const { scene: props } = await new GLTFLoader().loadAsync('level.glb');
      if (!instanced) return scene.add(props);
      props.updateMatrixWorld();
      for (const [geometry, copies] of Map.groupBy(props.children, (prop) => prop.geometry)) {
        const batch = new THREE.InstancedMesh(geometry, copies[0].material, copies.length);
        copies.forEach((prop, at) => batch.setMatrixAt(at, prop.matrixWorld));
        scene.add(Object.assign(batch, { frustumCulled: false, matrixAutoUpdate: false }));
      }
    },
    frame: render,
  };
}
