import type { Document } from './document.ts';
import { coordinatesOf } from './geometry.ts';
import { entry, type MappingJson, type MaterialJson } from './json.ts';
import type { MapData, MapName, MaterialData, Wrap } from './model.ts';

const [NEAREST, LINEAR] = [9728, 9729];
const WRAPS: Record<number, Wrap> = { 33071: 'clamp', 33648: 'mirror' };

/** A mesh has one set of texture coordinates here: those of `mapping`, the material's first map. */
export function readMaterial(
  { json, images }: Document,
  source: MaterialJson,
): { material: MaterialData; mapping: MappingJson | undefined } {
  const { pbrMetallicRoughness: surface, extensions } = source;
  const slots: [MapName, MappingJson | undefined][] = [
    ['color', surface.baseColorTexture],
    ['normal', source.normalTexture],
    ['metalRoughness', surface.metallicRoughnessTexture],
    ['emissive', source.emissiveTexture],
    ['occlusion', source.occlusionTexture],
  ];
  let mapping: MappingJson | undefined;
  const maps: Partial<Record<MapName, MapData>> = {};
  for (const [name, slot] of slots) {
    const image = slot && entry(images, slot.index, 'texture');
    if (!image || coordinatesOf(slot) !== coordinatesOf((mapping ??= slot))) continue;
    const { sampler } = json.textures[slot.index];
    const {
      wrapS = 0,
      wrapT = 0,
      magFilter,
      minFilter,
    } = sampler === undefined ? {} : entry(json.samplers, sampler, 'sampler');
    maps[name] = {
      image,
      wrapU: WRAPS[wrapS] ?? 'repeat',
      wrapV: WRAPS[wrapT] ?? 'repeat',
      smooth: magFilter !== NEAREST,
      mipmaps: minFilter !== NEAREST && minFilter !== LINEAR,
    };
  }

  const strength = extensions?.KHR_materials_emissive_strength?.emissiveStrength ?? 1;
  const [red, green, blue] = source.emissiveFactor;
  const material: MaterialData = {
    name: source.name,
    unlit: extensions?.KHR_materials_unlit !== undefined,
    color: surface.baseColorFactor,
    roughness: surface.roughnessFactor,
    metalness: surface.metallicFactor,
    emissive: [red * strength, green * strength, blue * strength],
    alphaMode: source.alphaMode,
    alphaCutoff: source.alphaCutoff,
    doubleSided: source.doubleSided,
    normalScale: source.normalTexture?.scale ?? 1,
    maps,
  };
  return { material, mapping };
}
