import { createSpace, defineGame } from 'gamespace';
import { readModel } from 'gamespace/adapters/gltf';
import { createStage, skinnedPositions } from 'gamespace/adapters/stage';
import { vec3 } from 'gamespace/math';
import { animate, Camera, lookAt, Model, Transform } from 'gamespace/scene';
import { daylight, rich } from './scenes.ts';

const MOST_CLIPS = 3;

/** The box around a model at rest, from the batches that the stage makes of it. */
async function boundsOf(src, files) {
  const [batches, nothing] = [[], () => {}];
  const view = { update: nothing, reshape: nothing, dispose: nothing };
  const backend = {
    createBatch: (batch) => batches.push(batch) && view,
    ...{ createLight: () => view, setAmbient: nothing, dispose: nothing },
    ownCamera: { setViewpoint: nothing, setBackground: nothing, setFog: nothing },
  };
  const game = defineGame({
    name: 'bounds',
    version: 1,
    setup: ({ world }) => void world.spawn(Model({ src })),
  });
  const read = async ({ pathname }) => files[decodeURIComponent(pathname.slice(1))];
  const stage = createStage(createSpace(game), backend, { assets: { base: 'file:///', read } });
  await stage.assets.settled();
  stage.frame();

  const [low, high] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  for (const { mesh, joints, matrices, count } of batches) {
    const positions = joints ? skinnedPositions(mesh, joints) : mesh.positions;
    for (let copy = 0; copy < count; copy++) {
      const matrix = new DOMMatrix(joints ? undefined : [...matrices.subarray(copy * 16, copy * 16 + 16)]);
      for (let at = 0; at < positions.length; at += 3) {
        const { x, y, z } = matrix.transformPoint(new DOMPoint(...positions.subarray(at, at + 3)));
        [x, y, z].forEach((part, axis) => {
          [low[axis], high[axis]] = [Math.min(low[axis], part), Math.max(high[axis], part)];
        });
      }
    }
  }
  stage.dispose();
  return [vec3.of(...low), vec3.of(...high)];
}

/** A scene of a model file at rest, beside copies that play some of its clips. */
export async function modelScene(src, files) {
  const [low, high] = await boundsOf(src, files);
  const folder = src.slice(0, src.lastIndexOf('/') + 1);
  const { clips } = await readModel(async (uri) => files[uri ? folder + decodeURIComponent(uri) : src]);
  const shown = ['', ...[...clips.keys()].slice(0, MOST_CLIPS)];
  const size = 3 / vec3.distance(low, high);
  const middle = vec3.scale(vec3.add(low, high), size / 2);

  return rich([src.slice(folder.length), ...shown.slice(1)].join(', '), (context) => {
    const { world } = context;
    const eye = vec3.scale(vec3.of(0.45, 0.35, 1), 2.2 + shown.length);
    world.spawn(Camera({ priority: 1 }), Transform(lookAt(eye, vec3.zero)));
    daylight(context, { shadows: true, shadowDistance: 15 });
    return shown.map((clip, index) => {
      const position = vec3.subtract(vec3.of(2 * index - shown.length + 1, 0, 0), middle);
      const entity = world.spawn(Model({ src }), Transform({ position, scale: vec3.of(size, size, size) }));
      animate(context, entity, clip);
      return entity;
    });
  });
}
