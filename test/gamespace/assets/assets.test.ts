import { defineAssets } from 'gamespace/assets';
import { expect, test } from 'vitest';
import { character, levelFile } from '../../adapters/gltf-files.ts';
import { assetsOf, manifestOf } from './setting.ts';

const manifest = await manifestOf({ 'people/baker.glb': await character().glb() });
const assets = defineAssets(manifest);

test('rules can ask for clip lengths and names', () => {
  expect(assets.sources).toEqual(['people/baker.glb']);
  expect(assets.clipLength('people/baker.glb', 'Wave')).toBe(1.1);
  expect(assets.names('./people/baker.glb')).toEqual({
    clips: ['Wave', 'Grin'],
    morphs: ['smile'],
    materials: ['Skin'],
    nodes: ['Rig', 'Hip', 'Arm.L', 'Body'],
  });
});

test("bounds follow the bones and the morph weights, and not a skinned mesh's own node", () => {
  expect(assets.bounds('people/baker.glb')).toEqual({
    min: { x: 0, y: 0, z: 0 },
    max: { x: 1, y: 3, z: 1 },
    center: { x: 0.5, y: 1.5, z: 0.5 },
    size: { x: 1, y: 3, z: 1 },
  });
});

test('bounds follow the hierarchy, and are a point for a file with no meshes', async () => {
  const both = await assetsOf({
    turned: await levelFile([
      { scale: [2, 1, 1], translation: [0, 5, 0], children: [1] },
      { mesh: 0, rotation: [0, 0, 1, 0] },
    ]),
    empty: await levelFile([{ translation: [1, 1, 1] }]),
  });
  expect(both.bounds('turned')).toMatchObject({ min: { x: -2, y: 4, z: 0 }, max: { x: 0, y: 5, z: 0 } });
  expect(both.bounds('empty').size).toEqual({ x: 0, y: 0, z: 0 });
});

test('asking for what is not there lists what is', () => {
  expect(() => assets.clipLength('people/baker.glb', 'wave')).toThrow(
    'people/baker.glb has no clip "wave". Did you mean "Wave"? There are "Wave", "Grin"',
  );
  expect(() => assets.clipLength('people/baker.glb', 'toString')).toThrow('has no clip');
  expect(() => assets.bounds('baker.glb')).toThrow('no model "baker.glb". Did you mean "people/baker.glb"?');
});

test('a damaged manifest is refused, with the place', () => {
  const damaged = structuredClone(manifest);
  damaged.models['people/baker.glb'].clips.Wave = 'long';
  expect(() => defineAssets(damaged)).toThrow('manifest.models.people/baker.glb.clips.Wave is not valid');
  expect(() => defineAssets({ ...manifest, version: 2 })).toThrow(/manifest.version .* gamespace assets/);
  expect(() => defineAssets(undefined)).toThrow(expect.objectContaining({ code: 'corrupt-data' }));
});
