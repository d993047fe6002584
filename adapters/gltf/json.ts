import * as z from 'zod';

const whole = z.int().min(0);
const index = whole.optional();
const name = z.string().catch('');
const numbers = (length: number) => z.array(z.number()).length(length);
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const attributes = z.record(z.string(), whole);
const componentType = z.literal([5120, 5121, 5122, 5123, 5125, 5126]);
const range = { buffer: whole, byteOffset: whole.default(0), byteLength: whole };
const start = { bufferView: whole, byteOffset: whole.default(0) };

const meshopt = z.object({
  ...range,
  byteStride: z.int().min(1).max(256),
  count: whole,
  mode: z.enum(['ATTRIBUTES', 'TRIANGLES', 'INDICES']),
  filter: z.enum(['NONE', 'OCTAHEDRAL', 'QUATERNION', 'EXPONENTIAL', 'COLOR']).default('NONE'),
});

const bufferView = z.object({
  ...range,
  byteStride: index,
  extensions: z
    .object({ EXT_meshopt_compression: meshopt.optional(), KHR_meshopt_compression: meshopt.optional() })
    .optional(),
});

const accessor = z.object({
  ...start,
  bufferView: index,
  componentType,
  normalized: z.boolean().optional(),
  count: whole,
  type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  sparse: z
    .object({ count: whole, indices: z.object({ ...start, componentType }), values: z.object(start) })
    .optional(),
});

const textureTransform = z.object({
  offset: numbers(2).default([0, 0]),
  rotation: z.number().default(0),
  scale: numbers(2).default([1, 1]),
  texCoord: index,
});

const mapping = z.object({
  index: whole,
  texCoord: whole.default(0),
  scale: z.number().default(1),
  extensions: z.object({ KHR_texture_transform: textureTransform.optional() }).optional(),
});

const material = z.object({
  name,
  pbrMetallicRoughness: z
    .object({
      baseColorFactor: z.tuple([z.number(), z.number(), z.number(), z.number()]).default([1, 1, 1, 1]),
      metallicFactor: z.number().default(1),
      roughnessFactor: z.number().default(1),
      baseColorTexture: mapping.optional(),
      metallicRoughnessTexture: mapping.optional(),
    })
    .prefault({}),
  normalTexture: mapping.optional(),
  occlusionTexture: mapping.optional(),
  emissiveTexture: mapping.optional(),
  emissiveFactor: numbers(3).default([0, 0, 0]),
  alphaMode: z.enum(['OPAQUE', 'MASK', 'BLEND']).default('OPAQUE'),
  alphaCutoff: z.number().default(0.5),
  doubleSided: z.boolean().default(false),
  extensions: z
    .object({
      KHR_materials_unlit: z.object({}).optional(),
      KHR_materials_emissive_strength: z.object({ emissiveStrength: z.number().optional() }).optional(),
    })
    .optional(),
});

const otherSource = z.object({ source: whole }).optional();
const texture = z.object({
  sampler: index,
  source: index,
  extensions: z.object({ EXT_texture_webp: otherSource, EXT_texture_avif: otherSource }).optional(),
});

const primitive = z.object({
  attributes,
  indices: index,
  material: index,
  mode: whole.max(6).default(4),
  targets: list(attributes),
  extensions: z
    .object({ KHR_draco_mesh_compression: z.object({ bufferView: whole, attributes }).optional() })
    .optional(),
});

const mesh = z.object({
  primitives: z.array(primitive),
  weights: list(z.number()),
  extras: z
    .object({ targetNames: z.array(name) })
    .optional()
    .catch(undefined),
});

const node = z.object({
  name: z.string().optional().catch(undefined),
  children: z.array(whole).optional(),
  mesh: index,
  skin: index,
  matrix: numbers(16).optional(),
  translation: numbers(3).optional(),
  rotation: numbers(4).optional(),
  scale: numbers(3).optional(),
  weights: z.array(z.number()).optional(),
  extras: z.unknown().optional(),
  extensions: z.object({ EXT_mesh_gpu_instancing: z.object({ attributes }).optional() }).optional(),
});

const animation = z.object({
  name,
  channels: list(z.object({ sampler: whole, target: z.object({ node: index, path: z.string() }) })),
  samplers: list(
    z.object({
      input: whole,
      output: whole,
      interpolation: z.enum(['STEP', 'LINEAR', 'CUBICSPLINE']).default('LINEAR'),
    }),
  ),
});

const gltf = z.object({
  extensionsRequired: list(z.string()),
  buffers: list(z.object({ uri: z.string().optional() })),
  bufferViews: list(bufferView),
  accessors: list(accessor),
  images: list(z.object({ name, uri: z.string().optional(), bufferView: index })),
  samplers: list(z.object({ magFilter: index, minFilter: index, wrapS: index, wrapT: index })),
  textures: list(texture),
  materials: list(material),
  meshes: list(mesh),
  skins: list(z.object({ joints: z.array(whole), inverseBindMatrices: index })),
  nodes: list(node),
  animations: list(animation),
  scenes: list(z.object({ nodes: list(whole) })),
  scene: index,
});

/** The parts of a file's JSON that are used, with glTF's defaults filled in. */
export type Gltf = z.output<typeof gltf>;
export type AccessorJson = z.output<typeof accessor>;
export type MappingJson = z.output<typeof mapping>;
export type MaterialJson = z.output<typeof material>;
export type NodeJson = z.output<typeof node>;
export type PrimitiveJson = z.output<typeof primitive>;

/** The material of a primitive that has none. glTF's own is a metal, which is black with nothing to reflect. */
export const plainMaterial = (): MaterialJson =>
  material.parse({ pbrMetallicRoughness: { metallicFactor: 0 } });

const EXTENSIONS = [
  'EXT_mesh_gpu_instancing',
  'EXT_meshopt_compression',
  'EXT_texture_avif',
  'EXT_texture_webp',
  'KHR_draco_mesh_compression',
  // Blender requires this whenever it exports a light. Lights are components here, so the file's are left out.
  'KHR_lights_punctual',
  'KHR_materials_emissive_strength',
  'KHR_materials_unlit',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_texture_transform',
];

export function parseGltf(text: string): Gltf {
  let json: { asset?: { version?: unknown } } | null;
  try {
    json = JSON.parse(text) as typeof json;
  } catch (cause) {
    throw new Error(`its JSON is damaged: ${(cause as Error).message.replace(/\s+/g, ' ')}`, { cause });
  }
  const version = json?.asset?.version;
  if (typeof version !== 'string') throw new Error('it is JSON, but not glTF');
  if (!version.startsWith('2.')) throw new Error(`it is glTF ${version}, not 2`);

  const { data, error } = gltf.safeParse(json);
  if (error) {
    const [{ path, message }] = error.issues;
    const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
    throw new Error(`its ${place.slice(1)} is not valid. ${message}`);
  }
  const missing = data.extensionsRequired.find((extension) => !EXTENSIONS.includes(extension));
  if (missing !== undefined)
    throw new Error(`it needs the extension ${missing}, which is not supported. Export it without that`);
  return data;
}

/** Follows one of the file's references. */
export function entry<Item>(items: readonly Item[], at: number, kind: string): Item {
  if (at >= items.length) throw new Error(`it refers to ${kind} ${at}, which is not there`);
  return items[at];
}
