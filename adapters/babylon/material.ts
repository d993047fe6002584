import {
  sharedMaterials,
  type Maps,
  type Shared,
  type Surface,
  type Texture as TextureData,
} from 'gamespace/adapters/stage';
import type { PBRMaterial, Texture } from './kit.ts';
import { FOG_PATCHES, LIGHT_PATCHES, VIEW_PATCHES } from './patches.ts';
import type { Site } from './site.ts';

const [GLSL, LAMBERT, PLUGIN_PRIORITY] = [0, 2, 500];

function createTexture({ kit, scene }: Site, data: TextureData): Texture {
  const { Texture } = kit;
  const wraps = {
    repeat: Texture.WRAP_ADDRESSMODE,
    clamp: Texture.CLAMP_ADDRESSMODE,
    mirror: Texture.MIRROR_ADDRESSMODE,
  };
  const [plain, mipmapped] = data.smooth
    ? [Texture.LINEAR_LINEAR, Texture.LINEAR_LINEAR_MIPLINEAR]
    : [Texture.NEAREST_NEAREST, Texture.NEAREST_NEAREST_MIPLINEAR];
  // The name is never fetched, but Babylon shares textures by it.
  const texture = new Texture(`gamespace-texture-${scene.getUniqueId()}`, scene, {
    buffer: data.image,
    invertY: false,
    noMipmap: !data.mipmaps,
    samplingMode: data.mipmaps ? mipmapped : plain,
    useSRGBBuffer: data.srgb,
    gammaSpace: data.srgb,
  });
  [texture.wrapU, texture.wrapV] = [wraps[data.wrapU], wraps[data.wrapV]];
  texture.anisotropicFilteringLevel = 1;
  texture.hasAlpha = true;
  return texture;
}

/**
 * A scene's first PBR material loads a lookup table from a `data:` URL, which a strict CSP forbids
 * and which hides objects until it arrives. A stand-in keeps it from doing so, and a formula replaces it.
 */
function materialWithoutTable({ kit, scene }: Site): PBRMaterial {
  const table = scene.environmentBRDFTexture;
  Object.assign(scene, { environmentBRDFTexture: {} });
  const material = new kit.PBRMaterial('gamespace surface', scene);
  scene.environmentBRDFTexture = table;
  material.environmentBRDFTexture = null;
  return material;
}

function patch({ kit, scene }: Site, material: PBRMaterial, ownsFog: boolean): void {
  if (Number(material.shaderLanguage) !== GLSL) return;
  const patches = [
    ...(material.unlit ? [] : LIGHT_PATCHES),
    ...(scene.getEngine().supportsUniformBuffers ? VIEW_PATCHES : []),
    ...(ownsFog ? FOG_PATCHES : []),
  ];
  // Shaders are shared by their defines, so these keep ours apart from everyone else's.
  const defines = { GAMESPACE: true, GAMESPACE_FOG: ownsFog };
  new kit.MaterialPluginBase(material, 'gamespace', PLUGIN_PRIORITY, defines, true, true).doNotSerialize =
    true;
  material.customShaderNameResolve = (
    name,
    _uniforms,
    _buffers,
    _samplers,
    _defines,
    _attributes,
    options,
  ) => {
    options!.processFinalCode = (type, code) =>
      type === 'fragment' ? patches.reduce((text, { find, put }) => text.replace(find, put), code) : code;
    return name;
  };
}

function createMaterial(site: Site, surface: Surface, maps: Maps<Texture>): PBRMaterial {
  const { PBRMaterial } = site.kit;
  const material = materialWithoutTable(site);
  material.albedoColor.fromArray(surface.color);
  material.albedoTexture = maps.color ?? null;
  material.backFaceCulling = !surface.doubleSided;
  material.twoSidedLighting = surface.doubleSided;

  const [whole, cut] = surface.translucent
    ? [PBRMaterial.MATERIAL_ALPHABLEND, PBRMaterial.MATERIAL_ALPHATESTANDBLEND]
    : [PBRMaterial.MATERIAL_OPAQUE, PBRMaterial.MATERIAL_ALPHATEST];
  material.transparencyMode = surface.alphaCutoff > 0 ? cut : whole;
  material.alpha = surface.opacity;
  material.alphaCutOff = surface.alphaCutoff;
  material.useAlphaFromAlbedoTexture = true;
  material.useRadianceOverAlpha = material.useSpecularOverAlpha = false;
  material.unlit = material.disableLighting = surface.shading === 'unlit';
  if (material.unlit) return material;

  // The stage's eight, and the ambient one.
  material.maxSimultaneousLights = 9;
  material.brdf.baseDiffuseModel = LAMBERT;
  material.emissiveColor.fromArray(surface.emissive);
  material.emissiveTexture = maps.emissive ?? null;
  material.ambientTexture = maps.occlusion ?? null;
  material.useAmbientInGrayScale = true;
  material.bumpTexture = maps.normal ?? null;
  material.invertNormalMapY = site.scene.useRightHandedSystem;
  material.invertNormalMapX = !material.invertNormalMapY;
  if (surface.shading === 'matte') {
    // StandardMaterial adds up light in gamma space, so a matte surface is a PBR one with no reflection.
    material.metallic = material.specularIntensity = material.metallicF0Factor = 0;
    material.roughness = 1;
    return material;
  }
  material.metallic = surface.metalness;
  material.roughness = surface.roughness;
  material.metallicTexture = maps.metalRoughness ?? null;
  material.useRoughnessFromMetallicTextureAlpha = false;
  material.useRoughnessFromMetallicTextureGreen = material.useMetallnessFromMetallicTextureBlue = true;
  return material;
}

/** Somebody else's fog is left as Babylon has it, so that it treats their objects and ours alike. */
export function createMaterials(site: Site, ownsFog: boolean): Shared<Surface, PBRMaterial> {
  return sharedMaterials<PBRMaterial, Texture>({
    createTexture: (data) => createTexture(site, data),
    freeTexture: (texture) => texture.dispose(),
    createMaterial(surface, maps) {
      // A normal map's strength is kept by its texture. A clone shares the image on the GPU.
      const normal = surface.shading === 'unlit' ? undefined : maps.normal?.clone();
      if (normal) normal.level = surface.normalScale;
      const material = createMaterial(site, surface, { ...maps, normal });
      patch(site, material, ownsFog);
      return material;
    },
    freeMaterial(material) {
      material.bumpTexture?.dispose();
      material.dispose();
    },
  });
}
