import type { MapName } from 'gamespace/adapters/gltf';
import type { Surface, Texture } from './backend.ts';
import { Shared } from './shared.ts';

/** An engine's textures for the maps of a surface. */
export type Maps<EngineTexture> = Partial<Record<MapName, EngineTexture>>;

/** How an engine makes and frees its materials and textures. */
export interface MaterialMaker<Material, EngineTexture> {
  createTexture(texture: Texture): EngineTexture;
  freeTexture(texture: EngineTexture): void;
  createMaterial(surface: Surface, maps: Maps<EngineTexture>): Material;
  freeMaterial(material: Material): void;
}

/** A material for each surface and a texture for each of their maps, each freed with its last user. */
export function sharedMaterials<Material, EngineTexture>(
  maker: MaterialMaker<Material, EngineTexture>,
): Shared<Surface, Material> {
  const textures = new Shared<Texture, EngineTexture>(
    (texture) => maker.createTexture(texture),
    (texture) => maker.freeTexture(texture),
  );
  const mapsOf = ({ maps }: Surface): [string, Texture][] => Object.entries(maps).filter(([, map]) => map);
  const taken = new Map<Material, [string, Texture][]>();
  return new Shared<Surface, Material>(
    (surface) => {
      const maps = mapsOf(surface);
      const made = Object.fromEntries(maps.map(([name, map]) => [name, textures.take(map)]));
      const material = maker.createMaterial(surface, made);
      taken.set(material, maps);
      return material;
    },
    (material) => {
      maker.freeMaterial(material);
      for (const [, map] of taken.get(material)!) textures.release(map);
      taken.delete(material);
    },
    (surface) => mapsOf(surface).length === 0,
  );
}
