import { Logger, PlatformIO, type Document, type GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
} from '@gltf-transform/extensions';

/** Fetches the model's own file, or given a URI from inside it, the file that this refers to. */
export type FetchFile = (uri?: string) => Promise<Uint8Array>;

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRTextureTransform,
];
/** Blender requires this whenever it exports a light. Lights are components here, so the file's are left out. */
const IGNORED_EXTENSIONS = ['KHR_lights_punctual'];
/** A compressed file can claim any number of values, and each takes memory. */
const MOST_VALUES = 200_000_000;
const OWN_FILE = '\0';

class Files extends PlatformIO {
  readonly problems: string[] = [];
  private readonly fetchFile: FetchFile;

  constructor(fetchFile: FetchFile) {
    super();
    this.fetchFile = fetchFile;
    this.setLogger(new Logger(Logger.Verbosity.SILENT))
      .setStrictResources(false)
      .registerExtensions(EXTENSIONS);
  }

  protected readURI(uri: string, type: 'view'): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: 'text'): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    try {
      const bytes = await this.fetchFile(uri === OWN_FILE ? undefined : uri);
      if (uri === OWN_FILE) checkContainer(bytes);
      // The reader lays 32-bit arrays over these bytes, and must not find others' bytes after their end.
      return bytes.byteLength === bytes.buffer.byteLength ? bytes : new Uint8Array(bytes);
    } catch (error) {
      this.problems.push((error as Error).message);
      throw error;
    }
  }

  protected resolve(_: string, uri: string): string {
    return uri;
  }

  protected dirname(): string {
    return '';
  }
}

function checkContainer(bytes: Uint8Array): void {
  const start = new TextDecoder().decode(bytes.subarray(0, 64)).trimStart();
  if (start.startsWith('{')) return;
  if (start.startsWith('version https://git-lfs'))
    throw new Error('it is a Git LFS pointer. Run git lfs pull');
  if (!start.startsWith('glTF') || bytes.length < 20)
    throw new Error(bytes.length === 0 ? 'it is empty' : 'it is not a glTF file');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [version, length] = [header.getUint32(4, true), header.getUint32(8, true)];
  if (version !== 2) throw new Error(`it is glTF ${version}, not 2`);
  if (length > bytes.length) throw new Error(`it is cut short, at ${bytes.length} of ${length} bytes`);
}

function checkJson(json: GLTF.IGLTF): void {
  if (typeof json.asset?.version !== 'string') throw new Error('it is JSON, but not glTF');
  json.extensionsRequired = json.extensionsRequired?.filter((name) => !IGNORED_EXTENSIONS.includes(name));
  const missing = json.extensionsRequired?.find(
    (name) => !EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name),
  );
  if (missing)
    throw new Error(`it needs the extension ${missing}, which is not supported. Export it without that`);

  const sizes: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4 };
  const values = (json.accessors ?? []).reduce(
    (sum, { count, type }) => sum + count * (sizes[type] ?? 16),
    0,
  );
  const unpacked = (json.bufferViews ?? []).reduce((sum, { extensions }) => {
    const { count = 0, byteStride = 0 } = (extensions?.[EXTMeshoptCompression.EXTENSION_NAME] ??
      {}) as Record<string, number>;
    return sum + (count * byteStride) / 4;
  }, 0);
  if (!(Math.max(values, unpacked) <= MOST_VALUES)) throw new Error(`it has more than ${MOST_VALUES} values`);
}

/** A decoder is loaded only for a file that needs it. */
async function decodersFor({ extensionsUsed = [] }: GLTF.IGLTF): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensionsUsed.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    decoders['draco3d.decoder'] = await (await import('./draco.ts')).decoder;
  }
  if (extensionsUsed.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}

export async function readDocument(
  fetchFile: FetchFile,
): Promise<{ document: Document; problems: string[] }> {
  const files = new Files(fetchFile);
  const raw = await files.readAsJSON(OWN_FILE);
  checkJson(raw.json);
  files.registerDependencies(await decodersFor(raw.json));
  return { document: await files.readJSON(raw), problems: files.problems };
}
