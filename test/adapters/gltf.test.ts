import {
  EXTMeshGPUInstancing,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { readModel } from 'gamespace/adapters/gltf';
import { describe, expect, test } from 'vitest';
import { character, embedded, encode, IMAGE, levelFile, sketch, SQUARE } from './gltf-files.ts';

const read = (bytes, files = {}) =>
  readModel(async (uri) => (uri === undefined ? bytes : (files[uri] ?? Promise.reject(new Error('404')))));
const readSketch = async (file) => read(await file.glb());
const geometryOf = ({ nodes }) =>
  nodes.findLast(({ primitives }) => primitives.length > 0).primitives[0].geometry;
const close = (values) => values.map((value) => expect.closeTo(value, 3));

describe('a character', () => {
  test('has its bones, skin, morph target, texture and clips', async () => {
    const { nodes, clips, problems } = await readSketch(character());
    expect(nodes.map(({ name, parent, end }) => [name, parent, end])).toEqual([
      ['Rig', -1, 4],
      ['Hip', 0, 3],
      ['Arm.L', 1, 3],
      ['Body', 0, 4],
    ]);
    const { skin, primitives, morphNames, morphWeights } = nodes[3];
    expect([skin.joints, skin.inverseBinds[29], morphNames, morphWeights]).toEqual([
      [1, 2],
      -1,
      ['smile'],
      [0.25],
    ]);
    const [{ geometry, targets, material }] = primitives;
    expect([...geometry.positions]).toEqual(SQUARE);
    expect([...geometry.uvs]).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
    expect([geometry.skin.joints[8], geometry.skin.weights[8], targets[0].positions[2]]).toEqual([1, 1, 4]);
    expect(material).toMatchObject({
      name: 'Skin',
      color: [1, 0.5, 0, 1],
      maps: { color: { image: { bytes: IMAGE } } },
    });
    expect(clips.get('Wave')).toMatchObject({
      length: Math.fround(1.1),
      channels: [{ node: 2, path: 'rotation', size: 4 }],
    });
    expect(clips.get('Grin').channels).toMatchObject([
      { node: 3, path: 'weights', interpolation: 'STEP', size: 1 },
    ]);
    expect(problems).toEqual([]);
  });

  test('is the same as a .gltf with data URIs, and from bytes at an odd offset', async () => {
    const glb = await character().glb();
    const shifted = Buffer.concat([Buffer.of(1), glb, Buffer.of(2)]);
    const expected = await read(glb);
    expect(await read(encode(embedded(await character().gltf())))).toEqual(expected);
    expect(await read(new Uint8Array(shifted).subarray(1, -1))).toEqual(expected);
  });

  test('is the same as a .gltf with files beside it', async () => {
    const { json, resources } = await character().gltf();
    const model = await read(encode(json), resources);
    expect(geometryOf(model)).toEqual(geometryOf(await readSketch(character())));
    expect(model.nodes[3].primitives[0].material.maps.color.image).toEqual({
      name: 'skin tone.png',
      bytes: IMAGE,
    });
  });

  test.each(['draco', 'meshopt'])('has the same triangles under %s', async (compression) => {
    const corners = ({ indices, positions, uvs, skin }) =>
      [...indices]
        .map((at) =>
          [...positions.subarray(at * 3, at * 3 + 3), uvs[at * 2 + 1], skin.joints[at * 4]]
            .map((value) => value.toFixed(2))
            .join(),
        )
        .sort();
    const bytes = await character().glb(compression);
    expect(new TextDecoder().decode(bytes)).toContain(`_${compression}_`);
    expect(corners(geometryOf(await read(bytes)))).toEqual(
      corners(geometryOf(await readSketch(character()))),
    );
  });

  test('loads without a missing texture, and names it', async () => {
    const { json, resources } = await character().gltf();
    const { nodes, problems } = await read(encode(json), { 'data.bin': resources['data.bin'] });
    expect(problems).toEqual(['its file "skin tone.png" cannot be read: 404']);
    expect(nodes[3].primitives[0].material.maps.color.image.bytes).toBeUndefined();
  });

  test('names a .bin that is missing or cut short', async () => {
    const { json, resources } = await character().gltf();
    await expect(read(encode(json))).rejects.toThrow('its file "data.bin" cannot be read: 404');
    await expect(read(encode(json), { 'data.bin': resources['data.bin'].slice(0, 40) })).rejects.toThrow(
      'its file "data.bin" is cut short, at 40 of',
    );
  });
});

describe('geometry', () => {
  test.each([
    ['strip', 5, [0, 1, 3, 2], [0, 1, 3, 1, 2, 3]],
    ['fan', 6, [0, 1, 2, 3], [0, 1, 2, 0, 2, 3]],
  ])('a %s becomes triangles that all face the same way', async (_, mode, listed, triangles) => {
    const file = sketch();
    file.node(
      'a',
      file
        .square()
        .setMode(mode)
        .setIndices(file.accessor('SCALAR', listed, Uint8Array)),
    );
    expect(geometryOf(await readSketch(file)).indices).toEqual(new Uint16Array(triangles));
  });

  test('lines are left out', async () => {
    const file = sketch();
    file.node('a', file.square().setMode(1));
    expect((await readSketch(file)).nodes[0].primitives).toEqual([]);
  });

  test('a mesh with no normals is flat-shaded', async () => {
    const file = sketch();
    file.node('a', file.square().setAttribute('NORMAL', null));
    const { normals, indices } = geometryOf(await readSketch(file));
    expect([...indices]).toEqual([0, 1, 2, 3, 4, 5]);
    expect([...normals]).toEqual(close(Array(6).fill([0, 0, 1]).flat()));
  });

  test('quantised attributes become numbers, and colours gain an opacity', async () => {
    const file = sketch();
    file.document.createExtension(KHRMeshQuantization).setRequired(true);
    const packed = (values, Type) => file.accessor('VEC3', values, Type).setNormalized(true);
    const square = file
      .square()
      .setAttribute(
        'POSITION',
        file.accessor(
          'VEC3',
          SQUARE.map((value) => value * -300),
          Int16Array,
        ),
      )
      .setAttribute('NORMAL', packed(Array(4).fill([0, 127, -128]).flat(), Int8Array))
      .setAttribute('COLOR_0', packed(Array(4).fill([255, 51, 0]).flat(), Uint8Array));
    file.node('a', square);
    const { positions, normals, colors } = geometryOf(await readSketch(file));
    expect([...positions.slice(6, 9), ...normals.slice(9), ...colors.slice(12)]).toEqual(
      close([-300, -300, 0, 0, 1, -1, 1, 0.2, 0, 1]),
    );
  });

  test('a sparse accessor is filled in', async () => {
    const file = sketch();
    const square = file.square();
    square.getAttribute('POSITION').setSparse(true);
    file.node('a', square);
    const json = embedded(await file.gltf());
    expect(json.accessors.find(({ sparse }) => sparse).sparse.count).toBe(3);
    expect([...geometryOf(await read(encode(json))).positions]).toEqual(SQUARE);
  });

  test('a texture transform is applied, and material extensions are read', async () => {
    const file = sketch();
    const { document } = file;
    const material = document
      .createMaterial()
      .setBaseColorTexture(document.createTexture().setImage(IMAGE).setMimeType('image/png'))
      .setEmissiveFactor([1, 0.5, 0])
      .setExtension('KHR_materials_unlit', document.createExtension(KHRMaterialsUnlit).createUnlit())
      .setExtension(
        'KHR_materials_emissive_strength',
        document
          .createExtension(KHRMaterialsEmissiveStrength)
          .createEmissiveStrength()
          .setEmissiveStrength(4),
      );
    const transform = document
      .createExtension(KHRTextureTransform)
      .createTransform()
      .setOffset([0.5, 0])
      .setScale([2, 3]);
    material
      .getBaseColorTextureInfo()
      .setWrapS(33071)
      .setMagFilter(9728)
      .setExtension('KHR_texture_transform', transform);
    file.node(
      'a',
      file
        .square()
        .setMaterial(material)
        .setAttribute('TEXCOORD_0', file.accessor('VEC2', Array(8).fill(1))),
    );
    const [primitive] = (await readSketch(file)).nodes[0].primitives;
    expect([...primitive.geometry.uvs.slice(0, 2)]).toEqual([2.5, 3]);
    expect(primitive.material).toMatchObject({
      unlit: true,
      emissive: [4, 2, 0],
      maps: { color: { wrapU: 'clamp', wrapV: 'repeat', smooth: false } },
    });
  });
});

describe('nodes', () => {
  test('keep their names, and those that share one or have none are told apart', async () => {
    const names = ['Arm.L', 'A / B', '右手', 'Box', 'Box', 'Box#2', undefined, '__proto__', 'Box'];
    const { nodes } = await read(await levelFile(names.map((name) => ({ name }))));
    expect(nodes.map(({ name }) => name)).toEqual([
      'Arm.L',
      'A / B',
      '右手',
      'Box',
      'Box#3',
      'Box#2',
      '#6',
      '__proto__',
      'Box#4',
    ]);
  });

  test('GPU instances become children that share one mesh', async () => {
    const file = sketch();
    const instances = file.document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    instances.setAttribute('TRANSLATION', file.accessor('VEC3', [1, 2, 3, 4, 5, 6]));
    file.node('Trees', file.square()).setExtension('EXT_mesh_gpu_instancing', instances);
    const [trees, first, second] = (await readSketch(file)).nodes;
    expect([trees.primitives, trees.end, second.parent, second.pose]).toEqual([
      [],
      3,
      0,
      [4, 5, 6, 0, 0, 0, 1, 1, 1, 1],
    ]);
    expect(first.primitives[0]).toBe(second.primitives[0]);
  });

  test('a matrix becomes a pose, also when it mirrors or flattens', async () => {
    const matrices = [-2, 0].map((x) => ({ matrix: [0, x, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 7, 8, 9, 1] }));
    const { nodes } = await read(await levelFile(matrices));
    expect(nodes.map(({ pose }) => pose)).toEqual(
      [-2, 0].map((x) => close([7, 8, 9, 0, 0, Math.SQRT1_2, Math.SQRT1_2, x, 3, 4])),
    );
  });

  test('can be a chain of 50,000', async () => {
    const chain = Array.from({ length: 50_000 }, (_, at) => ({ children: at < 49_999 ? [at + 1] : [] }));
    const { nodes } = await read(await levelFile(chain));
    expect([nodes[0].end, nodes.at(-1).parent]).toEqual([50_000, 49_998]);
  });
});
