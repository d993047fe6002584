import {
  sharedMaterials,
  type Maps,
  type Shared,
  type Surface,
  type Texture as TextureData,
} from 'gamespace/adapters/stage';
import {
  ADDRESS_CLAMP_TO_EDGE,
  ADDRESS_MIRRORED_REPEAT,
  ADDRESS_REPEAT,
  BLEND_NONE,
  BLEND_NORMAL,
  Color,
  CULLFACE_BACK,
  CULLFACE_NONE,
  FILTER_LINEAR,
  FILTER_LINEAR_MIPMAP_LINEAR,
  FILTER_NEAREST,
  FILTER_NEAREST_MIPMAP_LINEAR,
  PIXELFORMAT_RGBA8,
  PIXELFORMAT_SRGBA8,
  SHADERLANGUAGE_GLSL,
  ShaderChunks,
  SPECOCC_NONE,
  StandardMaterial,
  Texture,
  type GraphicsDevice,
} from 'playcanvas';
import { gammaColor } from './color.ts';
import { AMBIENT_UNIFORM, FOG_PATCHES, LIGHT_PATCHES, PBR_PATCHES, type Patch } from './patches.ts';

const WRAPS = { repeat: ADDRESS_REPEAT, clamp: ADDRESS_CLAMP_TO_EDGE, mirror: ADDRESS_MIRRORED_REPEAT };

function createTexture(device: GraphicsDevice, data: TextureData): Texture {
  const [plain, mipmapped] = data.smooth
    ? [FILTER_LINEAR, FILTER_LINEAR_MIPMAP_LINEAR]
    : [FILTER_NEAREST, FILTER_NEAREST_MIPMAP_LINEAR];
  const texture = new Texture(device, {
    name: 'gamespace texture',
    width: data.image.width,
    height: data.image.height,
    format: data.srgb ? PIXELFORMAT_SRGBA8 : PIXELFORMAT_RGBA8,
    addressU: WRAPS[data.wrapU],
    addressV: WRAPS[data.wrapV],
    mipmaps: data.mipmaps,
    magFilter: plain,
    minFilter: data.mipmaps ? mipmapped : plain,
  });
  texture.setSource(data.image);
  return texture;
}

function createMaterial(surface: Surface, maps: Maps<Texture>): StandardMaterial {
  const { shading, translucent, doubleSided, alphaCutoff } = surface;
  const material = new StandardMaterial();
  material.cull = doubleSided ? CULLFACE_NONE : CULLFACE_BACK;
  material.twoSidedLighting = doubleSided;
  material.blendType = translucent ? BLEND_NORMAL : BLEND_NONE;
  material.depthWrite = !translucent;
  material.opacity = surface.opacity;
  material.opacityMap = maps.color ?? null;
  material.alphaTest = alphaCutoff;

  // With no lights, a surface can only give its colour off.
  const base = shading === 'unlit' ? 'emissive' : 'diffuse';
  material.diffuse = Color.BLACK;
  material[base] = gammaColor(surface.color);
  material[`${base}Map`] = maps.color ?? null;
  if (surface.colorsFrom !== 'nowhere') {
    // The material looks for colours in the mesh alone, and those of copies are in the instance buffer.
    material.onUpdateShader = (options) => {
      options.litOptions.vertexColors = true;
      return Object.assign(options, {
        [`${base}VertexColor`]: true,
        [`${base}VertexColorChannel`]: 'rgb',
        opacityVertexColor: translucent || alphaCutoff > 0,
        opacityVertexColorChannel: 'a',
      });
    };
  }
  material.useLighting = material.useSkybox = shading !== 'unlit';
  if (shading === 'unlit') return material;

  material.emissive = gammaColor(surface.emissive);
  material.emissiveMap = maps.emissive ?? null;
  material.aoMap = maps.occlusion ?? null;
  material.aoMapChannel = 'r';
  // It would dim the highlights of lights too.
  material.occludeSpecular = SPECOCC_NONE;
  material.normalMap = maps.normal ?? null;
  material.bumpiness = surface.normalScale;
  if (shading === 'matte') return material;

  material.useMetalness = material.enableGGXSpecular = material.glossInvert = true;
  material.metalness = surface.metalness;
  material.gloss = surface.roughness;
  material.metalnessMap = material.glossMap = maps.metalRoughness ?? null;
  [material.glossMapChannel, material.metalnessMapChannel] = ['g', 'b'];
  return material;
}

function patch(device: GraphicsDevice, material: StandardMaterial, patches: readonly Patch[]): void {
  const originals = ShaderChunks.get(device, SHADERLANGUAGE_GLSL);
  const chunks = material.getShaderChunks(SHADERLANGUAGE_GLSL);
  for (const { chunk, find, put } of patches) {
    const original = originals.get(chunk) as string | undefined;
    if (original !== undefined) chunks.set(chunk, original.replace(find, put));
  }
  material.shaderChunksVersion = '2.24';
}

/** Somebody else's fog is left as PlayCanvas has it, so that it treats their objects and ours alike. */
export function createMaterials(
  device: GraphicsDevice,
  ownsFog: boolean,
  ambient: Float32Array,
): Shared<Surface, StandardMaterial> {
  return sharedMaterials<StandardMaterial, Texture>({
    createTexture: (data) => createTexture(device, data),
    freeTexture: (texture) => texture.destroy(),
    createMaterial(surface, maps) {
      const material = createMaterial(surface, maps);
      patch(device, material, [
        ...(surface.shading === 'unlit' ? [] : LIGHT_PATCHES),
        ...(surface.shading === 'pbr' ? PBR_PATCHES : []),
        ...(ownsFog ? FOG_PATCHES : []),
      ]);
      material.setParameter(AMBIENT_UNIFORM, ambient);
      material.update();
      return material;
    },
    freeMaterial: (material) => material.destroy(),
  });
}
