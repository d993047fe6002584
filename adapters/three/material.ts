import {
  SHADOW_OFFSET,
  sharedMaterials,
  type Maps,
  type Shared,
  type Surface,
  type Texture as TextureData,
} from 'gamespace/adapters/stage';
import {
  ClampToEdgeWrapping,
  Color,
  DoubleSide,
  FrontSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshBasicMaterial,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapLinearFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  Vector2,
  type Material,
} from 'three';
import { applyPatches, FOG_PATCHES, PBR_PATCHES, SHADOW_PATCHES } from './patches.ts';

/** The materials of a mesh: the one that is seen, and those that draw it into shadow maps. */
export interface Look {
  readonly material: Material;
  readonly customDepthMaterial: Material;
  readonly customDistanceMaterial: Material;
}

const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };

function createTexture({ image, srgb, wrapU, wrapV, smooth, mipmaps }: TextureData): Texture {
  const texture = new Texture(image, undefined, WRAPS[wrapU], WRAPS[wrapV]);
  texture.magFilter = texture.minFilter = smooth ? LinearFilter : NearestFilter;
  if (mipmaps) texture.minFilter = smooth ? LinearMipmapLinearFilter : NearestMipmapLinearFilter;
  texture.generateMipmaps = mipmaps;
  texture.colorSpace = srgb ? SRGBColorSpace : NoColorSpace;
  texture.flipY = false;
  texture.needsUpdate = true;
  return texture;
}

function createMaterial(surface: Surface, maps: Maps<Texture>): Material {
  const { translucent, normalScale, roughness, metalness } = surface;
  const side = surface.doubleSided ? DoubleSide : FrontSide;
  const unlit = {
    color: new Color().fromArray(surface.color),
    map: maps.color ?? null,
    vertexColors: surface.colorsFrom !== 'nowhere',
    opacity: surface.opacity,
    alphaTest: surface.alphaCutoff,
    transparent: translucent,
    depthWrite: !translucent,
    side,
    // By default back faces cast the shadows, which lets light in where things touch.
    shadowSide: side,
    forceSinglePass: true,
  };
  if (surface.shading === 'unlit') return new MeshBasicMaterial(unlit);
  const matte = {
    ...unlit,
    emissive: new Color().fromArray(surface.emissive),
    emissiveMap: maps.emissive ?? null,
    aoMap: maps.occlusion ?? null,
    normalMap: maps.normal ?? null,
    // Green points up the image, and v runs down it.
    normalScale: new Vector2(normalScale, -normalScale),
  };
  if (surface.shading === 'matte') return new MeshLambertMaterial(matte);
  const map = maps.metalRoughness ?? null;
  return new MeshStandardMaterial({ ...matte, roughness, metalness, roughnessMap: map, metalnessMap: map });
}

/** Somebody else's fog is left as three has it, so that it treats their objects and ours alike. */
export function createLooks(ownsFog: boolean): Shared<Surface, Look> {
  const { slope, units } = SHADOW_OFFSET;
  const offset = { polygonOffset: true, polygonOffsetFactor: slope, polygonOffsetUnits: units };
  return sharedMaterials<Look, Texture>({
    createTexture,
    freeTexture: (texture) => texture.dispose(),
    createMaterial(surface, maps) {
      const material = createMaterial(surface, maps);
      const patches = [
        ...SHADOW_PATCHES,
        ...(surface.shading === 'pbr' ? PBR_PATCHES : []),
        ...(ownsFog ? FOG_PATCHES : []),
      ];
      material.onBeforeCompile = (shader) => applyPatches(shader, patches);
      material.customProgramCacheKey = () => `gamespace ${ownsFog}`;
      return {
        material,
        customDepthMaterial: new MeshDepthMaterial(offset),
        customDistanceMaterial: new MeshDistanceMaterial(offset),
      };
    },
    freeMaterial({ material, customDepthMaterial, customDistanceMaterial }) {
      for (const each of [material, customDepthMaterial, customDistanceMaterial]) each.dispose();
    },
  });
}
