import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { BOX_SIZE, BoxPose, colorOf, moveBox } from '../../../../examples/swarm/motion.ts';
import { VIEWS } from '../scenes.js';
import { start, unculled } from './start.js';

const pose = new BoxPose();

function startWithBox(canvas) {
  const { scene, render } = start(canvas, VIEWS.swarm);
  const box = unculled(CreateBox('box', { size: BOX_SIZE }, scene));
  box.material = new StandardMaterial('box', scene);
  return { box, render, load: () => scene.whenReadyAsync() };
}

/** `createInstance` is Babylon's quickest kind of node. These all have one colour. */
export function nodes(canvas, { count }) {
  const { box, render, load } = startWithBox(canvas);
  const boxes = Array.from({ length: count }, (_, index) =>
    unculled(index === 0 ? box : box.createInstance('box')),
  );
  for (const each of boxes) each.rotationQuaternion = new Quaternion();
  return {
    load,
    frame(seconds) {
      for (let index = 0; index < count; index++) {
        moveBox(index, seconds, pose);
        boxes[index].position.set(pose.x, pose.y, pose.z);
        boxes[index].rotationQuaternion.set(pose.qx, pose.qy, pose.qz, pose.qw);
      }
      render();
    },
  };
}

export function instancing(canvas, { count }) {
  const { box, render, load } = startWithBox(canvas);
  const [matrices, colors] = [16, 4].map((size) => new Float32Array(count * size));
  const [matrix, position, rotation, scale] = [new Matrix(), new Vector3(), new Quaternion(), Vector3.One()];
  for (let index = 0; index < count; index++)
    Color4.FromHexString(`${colorOf(index)}ff`).toArray(colors, index * 4);
  box.thinInstanceSetBuffer('matrix', matrices, 16, false);
  box.thinInstanceSetBuffer('color', colors, 4);
  return {
    load,
    frame(seconds) {
      for (let index = 0; index < count; index++) {
        moveBox(index, seconds, pose);
        Matrix.ComposeToRef(
          scale,
          rotation.set(pose.qx, pose.qy, pose.qz, pose.qw),
          position.set(pose.x, pose.y, pose.z),
          matrix,
        );
        matrix.copyToArray(matrices, index * 16);
      }
      box.thinInstanceBufferUpdated('matrix');
      render();
    },
  };
}
