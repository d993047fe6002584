import type { Surface } from 'gamespace/adapters/stage';
import type { PBRMaterial } from './kit.ts';
import type { Site } from './site.ts';

const LAMBERT = 2;

export function createMaterial({ kit, scene }: Site, { translucent, doubleSided }: Surface): PBRMaterial {
  // StandardMaterial adds up light in gamma space, so a matte surface is a PBR one with no reflection.
  const material = new kit.PBRMaterial('gamespace surface', scene);
  material.metallic = material.specularIntensity = material.metallicF0Factor = 0;
  material.roughness = 1;
  material.brdf.baseDiffuseModel = LAMBERT;
  material.maxSimultaneousLights = 9;
  material.backFaceCulling = !doubleSided;
  material.twoSidedLighting = doubleSided;
  material.transparencyMode = translucent
    ? kit.PBRMaterial.MATERIAL_ALPHABLEND
    : kit.PBRMaterial.MATERIAL_OPAQUE;
  material.useRadianceOverAlpha = material.useSpecularOverAlpha = false;
  return material;
}
