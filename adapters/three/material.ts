import type { Surface } from 'gamespace/adapters/stage';
import { DoubleSide, FrontSide, MeshLambertMaterial, type Material } from 'three';

export function createMaterial({ translucent, doubleSided }: Surface): Material {
  return new MeshLambertMaterial({
    vertexColors: true,
    transparent: translucent,
    depthWrite: !translucent,
    side: doubleSided ? DoubleSide : FrontSide,
    forceSinglePass: true,
  });
}
