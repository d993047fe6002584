import fc from 'fast-check';
import { readModel } from 'gamespace/adapters/gltf';
import { expect, test } from 'vitest';
import { character, embedded, encode, sketch } from './gltf-files.ts';

const read = (bytes) =>
  readModel(async (uri) => (uri === undefined ? bytes : Promise.reject(new Error('404'))));
const text = (content) => new TextEncoder().encode(content);
const glb = await character().glb();
const sound = embedded(await character().gltf());

function edited(edit) {
  const json = structuredClone(sound);
  edit(json);
  return encode(json);
}

test.each([
  ['it is empty', new Uint8Array()],
  ['it is a web page', text('<!DOCTYPE html><html>')],
  ['it is a Git LFS pointer', text('version https://git-lfs.github.com/spec/v1')],
  ['it is UTF-16 text', Buffer.from(`\uFEFF${JSON.stringify(sound)}`, 'utf16le')],
  ['it is not a glTF file', text('Kaydara FBX Binary')],
  ['it is JSON, but not glTF', text('{}')],
  ['its JSON is damaged', text('{ "asset": ')],
  [`it is cut short, at 100 of ${glb.length} bytes`, glb.slice(0, 100)],
  ['it is glTF 1.0, not 2', edited((json) => (json.asset.version = '1.0'))],
  [
    'it needs the extension KHR_texture_basisu',
    edited((json) => (json.extensionsRequired = ['KHR_texture_basisu'])),
  ],
  ['its nodes[1].scale is not valid', edited((json) => (json.nodes[1].scale = [1, 1]))],
  ['it refers to mesh 7, which is not there', edited((json) => (json.nodes[1].mesh = 7))],
  ['its node "Rig" is in the scene twice', edited((json) => (json.nodes[2].children = [0]))],
  ['its node "Hip" has two parents', edited((json) => (json.nodes[2].children = [1]))],
  ['refers to a joint that is not there', edited((json) => json.skins[0].joints.pop())],
  [
    'does not fit in buffer view',
    edited((json) => json.accessors.forEach((accessor) => (accessor.count = 1e9))),
  ],
  [
    'too many for its',
    edited((json) =>
      json.accessors.forEach((accessor) => Object.assign(accessor, { bufferView: undefined, count: 5e7 })),
    ),
  ],
])('a file is refused with "%s"', async (message, bytes) => {
  await expect(read(bytes)).rejects.toThrow(message);
});

test('a Draco header that claims 40 million triangles is refused before room is made for them', async () => {
  const file = sketch();
  file.node('a', file.square());
  const bytes = await file.glb('draco');
  const many = [128, 128, 128, 20];
  bytes.set([...many, ...many, 1, ...many, 0, 0], Buffer.from(bytes).indexOf('DRACO') + 12);
  await expect(read(bytes)).rejects.toThrow('too many for its');
});

/** A damaged file either gives a model that is safe to draw, or one of the reader's own errors. */
async function expectSafeOrRefused(bytes) {
  const model = await read(bytes).catch((error) => {
    expect(`${error.name}: ${error.message}`).toMatch(/^Error: (it|its|a triangle|a skin|the keys) /);
  });
  for (const [index, { parent, pose, primitives, skin }] of model?.nodes.entries() ?? []) {
    expect(parent < index && pose.length === 10 && pose.every(Number.isFinite)).toBe(true);
    for (const { geometry } of primitives) {
      const { positions, normals, indices } = geometry;
      expect(positions.every(Number.isFinite) && normals.length === positions.length).toBe(true);
      expect(indices.every((vertex) => vertex * 3 < positions.length)).toBe(true);
      if (skin && geometry.skin) expect(Math.max(...geometry.skin.joints)).toBeLessThan(skin.joints.length);
    }
  }
}

const runs = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

test.each(['plain', 'draco', 'meshopt'])('changed bytes in a %s file are harmless', async (compression) => {
  const original = await character().glb(compression);
  const expected = await read(original);
  const binaryStart = 28 + Buffer.from(original).readUInt32LE(12);
  const place = fc.oneof(
    fc.nat(original.length - 1),
    fc.integer({ min: binaryStart, max: original.length - 1 }),
  );
  const changes = fc.noBias(fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 }));
  await fc.assert(
    fc.asyncProperty(changes, async (list) => {
      const bytes = original.slice();
      for (const [at, byte] of list) bytes[at] = byte;
      await expectSafeOrRefused(bytes);
    }),
    runs,
  );
  expect(await read(original)).toEqual(expected);
});

test.each(['plain', 'draco', 'meshopt'])(
  'changed values in the JSON of a %s file are harmless',
  async (compression) => {
    const file = character();
    await file.glb(compression);
    const original = embedded(await file.gltf());
    const pathsIn = (value) =>
      Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, part]) => [
        [key],
        ...pathsIn(part).map((path) => [key, ...path]),
      ]);
    const odd = fc.constantFrom(
      undefined,
      null,
      -1,
      0,
      1,
      2,
      3,
      5,
      0.5,
      255,
      5121,
      1e7,
      2 ** 32,
      1e300,
      '',
      'VEC4',
      'constructor',
      [],
      {},
      [0, 0],
    );
    const changes = fc.noBias(
      fc.array(fc.tuple(fc.constantFrom(...pathsIn(original)), odd), { minLength: 1, maxLength: 2 }),
    );
    await fc.assert(
      fc.asyncProperty(changes, async (list) => {
        const json = structuredClone(original);
        for (const [path, value] of list) {
          const owner = path.slice(0, -1).reduce((part, key) => part?.[key], json);
          if (typeof owner === 'object' && owner !== null) owner[path.at(-1)] = structuredClone(value);
        }
        await expectSafeOrRefused(encode(json));
      }),
      runs,
    );
  },
);
