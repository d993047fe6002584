import * as pc from 'playcanvas';
import { BOX_SIZE, BoxPose, moveBox } from '../../../../examples/swarm/motion.ts';
import { VIEWS } from '../scenes.js';
import { start } from './start.js';

// Both have one colour for all boxes, which is quicker than a colour each.

const pose = new BoxPose();

function startWithBox(canvas) {
  const engine = start(canvas, VIEWS.swarm);
  const halfExtents = new pc.Vec3(1, 1, 1).mulScalar(BOX_SIZE / 2);
  const mesh = pc.Mesh.fromGeometry(engine.app.graphicsDevice, new pc.BoxGeometry({ halfExtents }));
  return { ...engine, mesh, material: new pc.StandardMaterial(), load: async () => {} };
}

export function nodes(canvas, { count }) {
  const { add, render, mesh, material, load } = startWithBox(canvas);
  const boxes = Array.from({ length: count }, () =>
    add('render', {
      meshInstances: [Object.assign(new pc.MeshInstance(mesh, material), { cull: false })],
      castShadows: false,
    }),
  );
  return {
    load,
    frame(seconds) {
      for (let index = 0; index < count; index++) {
        moveBox(index, seconds, pose);
        boxes[index].setLocalPosition(pose.x, pose.y, pose.z);
        boxes[index].setLocalRotation(pose.qx, pose.qy, pose.qz, pose.qw);
      }
      render();
    },
  };
}

export function instancing(canvas, { count }) {
  const { render, mesh, material, load, instanced } = startWithBox(canvas);
  const matrices = new Float32Array(count * 16);
  const buffer = instanced(mesh, material, matrices, pc.BUFFER_DYNAMIC);
  const [matrix, position, rotation] = [new pc.Mat4(), new pc.Vec3(), new pc.Quat()];
  return {
    load,
    frame(seconds) {
      for (let index = 0; index < count; index++) {
        moveBox(index, seconds, pose);
        matrix.setTRS(
          position.set(pose.x, pose.y, pose.z),
          rotation.set(pose.qx, pose.qy, pose.qz, pose.qw),
          pc.Vec3.ONE,
        );
        matrices.set(matrix.data, index * 16);
      }
      buffer.unlock();
      render();
    },
  };
}
