import type { MaterialPlan, MeshPlan } from './model-file.ts';

/** Writes a square PNG file, from the sRGB bytes of each pixel. The fourth, for opacity, may be left out. */
export async function imageFile(
  size: number,
  pixel: (x: number, y: number) => readonly number[],
): Promise<Uint8Array> {
  const image = new ImageData(size, size);
  image.data.fill(255);
  for (let at = 0; at < size * size; at++) image.data.set(pixel(at % size, Math.floor(at / size)), at * 4);
  const canvas = new OffscreenCanvas(size, size);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The same values for each corner of a tile. */
export function everyCorner(...values: number[]): number[] {
  return [values, values, values, values].flat();
}

/** A square of 1 m that faces up. Its corners run left to right and then down, as seen from above. */
export function tile(material: MaterialPlan, attributes: MeshPlan['attributes'] = {}): MeshPlan {
  return {
    attributes: {
      POSITION: [-0.5, 0, -0.5, 0.5, 0, -0.5, -0.5, 0, 0.5, 0.5, 0, 0.5],
      NORMAL: everyCorner(0, 1, 0),
      TEXCOORD_0: [0, 0, 1, 0, 0, 1, 1, 1],
      ...attributes,
    },
    indices: [0, 2, 3, 0, 3, 1],
    material,
  };
}
