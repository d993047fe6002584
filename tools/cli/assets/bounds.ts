import type { ModelNode, Primitive, Skin } from 'gamespace/adapters/gltf';
import { affine, type Affine } from 'gamespace/assets';

const ONLY_MATRIX = { joints: [0], weights: [1] };

/** The box around every vertex at rest, with skins and morph weights applied. */
export function boundsOf(nodes: readonly ModelNode[]): { min: number[]; max: number[] } {
  const [min, max] = [Infinity, -Infinity].map((extreme) => [extreme, extreme, extreme]);
  const worlds: Affine[] = [];
  for (const { parent, pose } of nodes)
    worlds.push(parent < 0 ? affine.fromPose(pose) : affine.compose(worlds[parent], affine.fromPose(pose)));
  const jointsOf = ({ joints, inverseBinds }: Skin): Affine[] =>
    joints.map((joint, at) => affine.compose(worlds[joint], inverseBinds.subarray(at * 16)));

  nodes.forEach(({ primitives, skin, morphWeights }, index) => {
    for (const primitive of primitives) {
      const positions = morphed(primitive, morphWeights);
      const binding = skin && primitive.geometry.skin;
      const matrices = binding ? jointsOf(skin) : [worlds[index]];
      const { joints, weights } = binding ?? ONLY_MATRIX;
      const influences = binding ? 4 : 1;
      for (let vertex = 0; vertex * 3 < positions.length; vertex++) {
        const [x, y, z] = [positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]];
        const first = binding ? vertex * 4 : 0;
        for (let axis = 0; axis < 3; axis++) {
          let sum = 0;
          for (let at = first; at < first + influences; at++) {
            const matrix = matrices[joints[at]];
            sum +=
              weights[at] *
              (matrix[axis] * x + matrix[axis + 4] * y + matrix[axis + 8] * z + matrix[axis + 12]);
          }
          min[axis] = Math.min(min[axis], sum);
          max[axis] = Math.max(max[axis], sum);
        }
      }
    }
  });
  if (nodes.every(({ primitives }) => primitives.length === 0)) return { min: [0, 0, 0], max: [0, 0, 0] };
  if (![...min, ...max].every((value) => Number.isFinite(Math.fround(value))))
    throw new Error('it is too large for 32-bit numbers');
  return { min, max };
}

function morphed({ geometry, targets }: Primitive, weights: readonly number[]): Float32Array {
  return targets.reduce(
    (sum, { positions }, target) =>
      positions && weights[target] ? sum.map((value, at) => value + positions[at] * weights[target]) : sum,
    geometry.positions,
  );
}
