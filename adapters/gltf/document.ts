import { decodeDataUri, openContainer } from './container.ts';
import type { DecodeDraco } from './draco.ts';
import { entry, parseGltf, type Gltf } from './json.ts';
import type { MapData } from './model.ts';
import { once } from './once.ts';

/** Fetches the model's own file, or given a URI from inside it, the file that this refers to. */
export type FetchFile = (uri?: string) => Promise<Uint8Array>;

/** A file with all that it refers to, fetched and ready to be read without waiting. */
export interface Document {
  readonly json: Gltf;
  /** The bytes of a buffer view, decompressed. */
  readonly viewOf: (index: number) => Uint8Array;
  /** The image of each texture that has one. */
  readonly images: readonly (MapData['image'] | undefined)[];
  readonly decodeDraco: DecodeDraco | undefined;
  /** Called before making room for some numbers. It throws once the file has asked for too many. */
  readonly spend: (values: number) => void;
  readonly problems: readonly string[];
}

// Compressed, sparse and shared data let a small file claim any number of values, and each takes memory.
const [FREE_VALUES, VALUES_PER_BYTE, MOST_VALUES] = [8_000_000, 200, 400_000_000];

function allowanceFor(bytes: number): Document['spend'] {
  const most = Math.min(FREE_VALUES + bytes * VALUES_PER_BYTE, MOST_VALUES);
  let spent = 0;
  return (values) => {
    spent += values;
    if (spent > most) throw new Error(`it unpacks to over ${most} numbers, too many for its ${bytes} bytes`);
  };
}

const isEmbedded = (uri: string): boolean => uri.startsWith('data:');
const meshoptOf = ({ extensions }: Gltf['bufferViews'][number]) =>
  extensions?.EXT_meshopt_compression ?? extensions?.KHR_meshopt_compression;

export async function readDocument(fetchFile: FetchFile): Promise<Document> {
  const own = await fetchFile();
  const { text, binary } = openContainer(own);
  const json = parseGltf(text);
  const problems = text.includes('\uFFFD') ? ['some of its text is not UTF-8, so names may be wrong'] : [];

  const fetchUri = once(async (uri: string): Promise<Uint8Array | Error> => {
    try {
      return isEmbedded(uri) ? decodeDataUri(uri) : await fetchFile(uri);
    } catch (cause) {
      const what = isEmbedded(uri) ? 'its embedded data' : `its file "${uri}"`;
      return new Error(`${what} cannot be read: ${cause instanceof Error ? cause.message : String(cause)}`);
    }
  });
  const sources = json.textures.map(({ source, extensions }) => {
    const at = (extensions?.EXT_texture_webp ?? extensions?.EXT_texture_avif)?.source ?? source;
    return at === undefined ? undefined : entry(json.images, at, 'image');
  });
  // A compressed file may name a plain copy of its data, for readers with no decoder.
  const needed = new Set(json.bufferViews.map((view) => (meshoptOf(view) ?? view).buffer));
  const hasDraco = json.meshes.some(({ primitives }) =>
    primitives.some(({ extensions }) => extensions?.KHR_draco_mesh_compression),
  );
  const [buffers, pictures, draco, meshopt] = await Promise.all([
    Promise.all(
      json.buffers.map(async ({ uri }, at) => {
        if (!needed.has(at)) return undefined;
        const bytes = uri === undefined ? (at === 0 ? binary : undefined) : await fetchUri(uri);
        if (bytes instanceof Error) throw bytes;
        return bytes;
      }),
    ),
    Promise.all(sources.map(async (image) => (image?.uri === undefined ? undefined : fetchUri(image.uri)))),
    hasDraco ? import('./draco.ts') : undefined,
    json.bufferViews.some(meshoptOf) ? loadMeshopt() : undefined,
  ]);

  const others = [...new Set(buffers)].filter((bytes) => bytes !== binary);
  const spend = allowanceFor(others.reduce((sum, bytes) => sum + (bytes?.length ?? 0), own.length));
  const decodeDraco = await draco?.loadDraco(spend);

  const viewOf = once((index: number): Uint8Array => {
    const view = entry(json.bufferViews, index, 'buffer view');
    const packed = meshoptOf(view);
    const { buffer, byteOffset, byteLength } = packed ?? view;
    const bytes = entry(buffers, buffer, 'buffer');
    if (bytes === undefined || byteOffset + byteLength > bytes.length) {
      const { uri } = json.buffers[buffer];
      const what = uri === undefined || isEmbedded(uri) ? `buffer ${buffer}` : `file "${uri}"`;
      throw new Error(
        `its ${what} is cut short, at ${bytes?.length ?? 0} of ${byteOffset + byteLength} bytes`,
      );
    }
    const stored = bytes.subarray(byteOffset, byteOffset + byteLength);
    if (packed === undefined) return stored;
    const { count, byteStride, mode, filter } = packed;
    spend((count * byteStride) / 4);
    // The decoder is shared by every file, and trusts its caller for these.
    const fits =
      mode === 'ATTRIBUTES'
        ? byteStride % 4 === 0 && (filter !== 'QUATERNION' || byteStride === 8)
        : [2, 4].includes(byteStride) && filter === 'NONE' && (mode === 'INDICES' || count % 3 === 0);
    if (!fits) throw new Error('its meshopt settings do not fit each other');
    const unpacked = new Uint8Array(count * byteStride);
    try {
      meshopt!.decodeGltfBuffer(unpacked, count, byteStride, stored, mode, filter);
    } catch (cause) {
      throw new Error('its meshopt data is damaged', { cause });
    }
    return unpacked;
  });

  const imageOf = once((image: Gltf['images'][number]): MapData['image'] => {
    const { name, uri, bufferView } = image;
    const bytes = bufferView === undefined ? pictures[sources.indexOf(image)] : viewOf(bufferView);
    if (bytes === undefined) throw new Error('it has an image with no data');
    if (bytes instanceof Error) problems.push(bytes.message);
    return {
      name: uri === undefined || isEmbedded(uri) ? name : uri,
      bytes: bytes instanceof Error ? undefined : bytes,
    };
  });
  const images = sources.map((image) => image && imageOf(image));
  return { json, viewOf, images, decodeDraco, spend, problems };
}

async function loadMeshopt() {
  const { MeshoptDecoder } = await import('meshoptimizer/decoder');
  await MeshoptDecoder.ready;
  return MeshoptDecoder;
}
