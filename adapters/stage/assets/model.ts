import type { FetchFile, MapData, MapName, MaterialData, ModelData } from 'gamespace/adapters/gltf';
import type { Surface, Texture } from '../backend.ts';
import { MATTE, variantOf } from '../draw/surface.ts';
import { decodeImage } from './image.ts';

/** A model file, ready to draw. */
export interface LoadedModel {
  readonly data: ModelData;
  readonly nodeIndices: ReadonlyMap<string, number>;
  readonly surfaces: ReadonlyMap<MaterialData, Surface>;
  /** The materials whose colour map is missing or cannot be decoded. */
  readonly faulty: ReadonlySet<MaterialData>;
  readonly images: readonly ImageBitmap[];
  readonly problems: readonly string[];
}

export async function loadModel(fetchFile: FetchFile): Promise<LoadedModel> {
  // The download starts while the reader's own code is still on its way.
  const own = fetchFile();
  const [{ readModel }] = await Promise.all([import('gamespace/adapters/gltf'), own]);
  const data = await readModel((uri) => (uri === undefined ? own : fetchFile(uri)));
  const materials = [
    ...new Set(data.nodes.flatMap((node) => node.primitives.map(({ material }) => material))),
  ];

  const problems = [...data.problems];
  const decoded = new Map<MapData['image'], ImageBitmap | undefined>();
  const files = new Set(materials.flatMap(({ maps }) => Object.values(maps).map(({ image }) => image)));
  const decode = async (file: MapData['image']): Promise<void> => {
    try {
      if (file.bytes) decoded.set(file, await decodeImage(file.bytes));
    } catch (error) {
      problems.push(`its texture "${file.name}": ${(error as Error).message}`);
    }
  };
  await Promise.all([...files].map(decode));

  return {
    data,
    nodeIndices: new Map(data.nodes.map(({ name }, index) => [name, index])),
    surfaces: new Map(materials.map((material) => [material, surfaceOf(material, decoded)])),
    faulty: new Set(materials.filter(({ maps }) => maps.color && !decoded.has(maps.color.image))),
    images: [...decoded.values()].filter((image) => image !== undefined),
    problems,
  };
}

/** The base colour stays out of it, so that materials which differ only in that share a surface. */
function surfaceOf(
  material: MaterialData,
  images: ReadonlyMap<MapData['image'], ImageBitmap | undefined>,
): Surface {
  const { roughness, metalness, emissive, doubleSided, normalScale, alphaMode } = material;
  const maps: Partial<Record<MapName, Texture>> = {};
  for (const [name, { image: file, ...sampling }] of Object.entries(material.maps) as [MapName, MapData][]) {
    const image = images.get(file);
    const settings = { ...sampling, srgb: name === 'color' || name === 'emissive' };
    if (image) maps[name] = variantOf(image, JSON.stringify(settings), () => ({ image, ...settings }));
  }
  const fields = {
    ...({ roughness, metalness, emissive, doubleSided, normalScale } as const),
    shading: material.unlit ? 'unlit' : 'pbr',
    translucent: alphaMode === 'BLEND',
    castsShadow: alphaMode !== 'BLEND',
    alphaCutoff: alphaMode === 'MASK' ? material.alphaCutoff : 0,
  } as const;
  const make = (): Surface => ({ ...MATTE, ...fields, maps });
  return Object.keys(maps).length > 0 ? make() : variantOf(MATTE, JSON.stringify(fields), make);
}
