import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength } from '@gltf-transform/extensions';
import { coordinatesOf } from './geometry.ts';
import type { MapData, MapName, MaterialData, Wrap } from './model.ts';

const [NEAREST, LINEAR] = [9728, 9729];
const WRAPS: Record<number, Wrap> = { 33071: 'clamp', 33648: 'mirror' };

/** A mesh has one set of texture coordinates here: those of `mapping`, the material's first map. */
export function readMaterial(
  source: Material,
  imageOf: (texture: Texture) => MapData['image'],
): { material: MaterialData; mapping: TextureInfo | undefined } {
  const slots: [MapName, Texture | null, TextureInfo | null][] = [
    ['color', source.getBaseColorTexture(), source.getBaseColorTextureInfo()],
    ['normal', source.getNormalTexture(), source.getNormalTextureInfo()],
    ['metalRoughness', source.getMetallicRoughnessTexture(), source.getMetallicRoughnessTextureInfo()],
    ['emissive', source.getEmissiveTexture(), source.getEmissiveTextureInfo()],
    ['occlusion', source.getOcclusionTexture(), source.getOcclusionTextureInfo()],
  ];
  let mapping: TextureInfo | undefined;
  const maps: Partial<Record<MapName, MapData>> = {};
  for (const [name, texture, info] of slots) {
    if (texture === null || info === null || coordinatesOf(info) !== coordinatesOf((mapping ??= info)))
      continue;
    maps[name] = {
      image: imageOf(texture),
      wrapU: WRAPS[info.getWrapS()] ?? 'repeat',
      wrapV: WRAPS[info.getWrapT()] ?? 'repeat',
      smooth: info.getMagFilter() !== NEAREST,
      mipmaps: info.getMinFilter() !== NEAREST && info.getMinFilter() !== LINEAR,
    };
  }

  const strength =
    source.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength() ?? 1;
  const [red, green, blue] = source.getEmissiveFactor();
  const material: MaterialData = {
    name: source.getName(),
    unlit: source.getExtension('KHR_materials_unlit') !== null,
    color: source.getBaseColorFactor(),
    roughness: source.getRoughnessFactor(),
    metalness: source.getMetallicFactor(),
    emissive: [red * strength, green * strength, blue * strength],
    alphaMode: source.getAlphaMode(),
    alphaCutoff: source.getAlphaCutoff(),
    doubleSided: source.getDoubleSided(),
    normalScale: source.getNormalScale(),
    maps,
  };
  return { material, mapping };
}
