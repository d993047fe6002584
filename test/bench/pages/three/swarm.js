import * as THREE from 'three';
import { BOX_SIZE, BoxPose, colorOf, moveBox } from '../../../../examples/swarm/motion.ts';
import { VIEWS } from '../scenes.js';
import { start } from './start.js';

const geometry = new THREE.BoxGeometry(BOX_SIZE, BOX_SIZE, BOX_SIZE);
const material = new THREE.MeshLambertMaterial();
const pose = new BoxPose();

/** One material for all, with no culling or sorting, which is quicker than a colour each. */
export function nodes(canvas, { count }) {
  const { renderer, scene, render } = start(canvas, VIEWS.swarm);
  const boxes = Array.from({ length: count }, () =>
    Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false }),
  );
  renderer.sortObjects = false;
  return {
    load: async () => boxes.forEach((box) => scene.add(box)),
    frame(seconds) {
      for (let index = 0; index < count; index++) {
        moveBox(index, seconds, pose);
        boxes[index].position.set(pose.x, pose.y, pose.z);
        boxes[index].quaternion.set(pose.qx, pose.qy, pose.qz, pose.qw);
      }
      render();
    },
  };
}

export function instancing(canvas, { count }) {
  const { scene, render } = start(canvas, VIEWS.swarm);
  const boxes = Object.assign(new THREE.InstancedMesh(geometry, material, count), { frustumCulled: false });
  const [matrix, position, rotation, scale] = [
    new THREE.Matrix4(),
    new THREE.Vector3(),
    new THREE.Quaternion(),
    new THREE.Vector3(1, 1, 1),
  ];
  boxes.instanceMatrix.setUsage(THREE.DynamicDrawUsage);
  for (let index = 0; index < count; index++) boxes.setColorAt(index, new THREE.Color(colorOf(index)));
  return {
    load: async () => scene.add(boxes),
    frame(seconds) {
      for (let index = 0; index < count; index++) {
        moveBox(index, seconds, pose);
        matrix.compose(
          position.set(pose.x, pose.y, pose.z),
          rotation.set(pose.qx, pose.qy, pose.qz, pose.qw),
          scale,
        );
        boxes.setMatrixAt(index, matrix);
      }
      boxes.instanceMatrix.needsUpdate = true;
      render();
    },
  };
}
