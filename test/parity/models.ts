import { imageFile, tile } from '../../tools/conformance/art.ts';
import { modelFile } from '../../tools/conformance/model-file.ts';

const [ROWS, COLUMNS] = [12, 20];

/** A ball of 1 m. `more` gives further attributes for a vertex, from its normal. */
function ball(material, more = () => ({})) {
  const [attributes, indices] = [{}, []];
  for (let row = 0; row <= ROWS; row++) {
    for (let column = 0; column <= COLUMNS; column++) {
      const [down, round] = [(row / ROWS) * Math.PI, (column / COLUMNS) * 2 * Math.PI];
      const normal = [-Math.sin(down) * Math.sin(round), Math.cos(down), -Math.sin(down) * Math.cos(round)];
      const vertex = {
        POSITION: normal.map((part) => part / 2),
        NORMAL: normal,
        TEXCOORD_0: [(2 * column) / COLUMNS, row / ROWS],
        ...more(normal),
      };
      for (const [name, values] of Object.entries(vertex)) (attributes[name] ??= []).push(...values);
      const [here, above] = [row * (COLUMNS + 1) + column, (row - 1) * (COLUMNS + 1) + column];
      if (row > 0 && column > 0) indices.push(above - 1, here - 1, here, above - 1, here, above);
    }
  }
  return { attributes, indices, material };
}

const turn = (angle) => [0, 0, Math.sin(angle / 2), Math.cos(angle / 2)];
const lowered = (y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1];

/** A skinned body in two colours that bends in the middle, with a rigid head whose morph target puffs it up. */
function creature(checks) {
  const limb = (x, material) =>
    ball(material, (normal) => {
      const share = (normal[1] + 1) / 2;
      return {
        POSITION: [x + normal[0] * 0.3, share * 2, normal[2] * 0.3],
        JOINTS_0: [0, 1, 0, 0],
        WEIGHTS_0: [1 - share, share, 0, 0],
      };
    });
  const head = ball({ color: [0.9, 0.6, 0.1, 1], roughness: 0.5 });
  const puff = { POSITION: head.attributes.NORMAL.map((part, at) => (at % 3 === 0 ? part * 0.3 : 0)) };
  const skin = { joints: [0, 1], inverseBinds: [...lowered(0), ...lowered(1)] };
  return modelFile(
    [
      { name: 'Hips' },
      { name: 'Chest', parent: 0, translation: [0, 1, 0] },
      { name: 'Head', parent: 1, translation: [0, 1.3, 0], mesh: { ...head, targets: { puff } } },
      { name: 'Left', skin, mesh: limb(-0.2, { maps: { color: { image: checks } }, roughness: 0.7 }) },
      { name: 'Right', skin, mesh: limb(0.2, { color: [0.1, 0.4, 0.8, 1], roughness: 0.4 }) },
    ],
    {
      Bow: [{ node: 1, path: 'rotation', keys: [turn(0), turn(1.4)] }],
      Hop: [{ node: 0, path: 'translation', keys: [0, 0.8, 0].map((y) => [0, y, 0]) }],
    },
  );
}

/** The files that the scenes use, by name. */
export async function generatedFiles() {
  const isOdd = (x, y) => ((x >> 3) + (y >> 3)) % 2 === 1;
  const checks = await imageFile(32, (x, y) =>
    isOdd(x, y) ? [240, 230, 200] : [40 + x * 6, 60, 40 + y * 6],
  );
  const leaf = await imageFile(32, (x, y) => [
    70,
    170,
    80,
    Math.hypot(x - 16, y - 16) < 13 && x % 12 > 2 ? 255 : 0,
  ]);
  const wave = (at) => 128 + 70 * Math.sin((at / 16) * 2 * Math.PI);
  const packed = { image: await imageFile(32, (x, y) => [80 + y * 5, 90 + x * 4, isOdd(x, y) ? 255 : 0]) };
  const maps = {
    color: { image: checks },
    normal: { image: await imageFile(32, (x, y) => [wave(x), wave(y), 230]) },
    metalRoughness: packed,
    occlusion: packed,
    emissive: { image: await imageFile(32, (_, y) => (y >> 1 === 8 ? [255, 120, 0] : [0, 0, 0])) },
  };
  const single = (mesh) => modelFile([{ name: 'Mesh', mesh }]);
  const sampler = { magFilter: 9728, minFilter: 9728, wrapS: 33648, wrapT: 33071 };
  const rainbow = (normal) => ({ COLOR_0: [...normal.map((part) => (part + 1) / 2), 0.5 + normal[1] / 3] });
  return {
    'checks.png': checks,
    'leaf.png': leaf,
    'creature.glb': creature(checks),
    'mapped.glb': single(
      ball({ maps, metalness: 1, normalScale: 0.8, fields: { emissiveFactor: [1, 1, 1] } }),
    ),
    'sharp.glb': single(ball({ maps: { color: { image: checks, sampler } } })),
    'rainbow.glb': single(ball({}, rainbow)),
    'glass.glb': single(ball({ roughness: 0.3, fields: { alphaMode: 'BLEND' } }, rainbow)),
    'leaf.glb': single(
      tile({ maps: { color: { image: leaf } }, fields: { alphaMode: 'MASK', doubleSided: true } }),
    ),
  };
}
