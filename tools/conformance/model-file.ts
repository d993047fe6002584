type Numbers = readonly number[];
type Json = Record<string, unknown>;

/** An image file and glTF's sampler for it. */
export interface MapPlan {
  readonly image: Uint8Array;
  readonly sampler?: Json;
}

export interface MaterialPlan {
  readonly unlit?: boolean;
  /** Linear red, green and blue, and opacity. */
  readonly color?: Numbers;
  readonly metalness?: number;
  readonly roughness?: number;
  readonly normalScale?: number;
  readonly maps?: Partial<Record<'color' | 'normal' | 'metalRoughness' | 'occlusion' | 'emissive', MapPlan>>;
  /** More of glTF's material fields, such as `alphaMode`. */
  readonly fields?: Json;
}

export interface MeshPlan {
  /** By glTF's names for them, such as `POSITION`. */
  readonly attributes: Readonly<Record<string, Numbers>>;
  readonly indices: Numbers;
  readonly material: MaterialPlan;
  /** What each morph target adds to the attributes, by its name. */
  readonly targets?: Readonly<Record<string, Readonly<Record<string, Numbers>>>>;
}

export interface NodePlan {
  readonly name: string;
  /** The index of its parent. */
  readonly parent?: number;
  readonly translation?: Numbers;
  readonly mesh?: MeshPlan;
  readonly skin?: { readonly joints: Numbers; readonly inverseBinds?: Numbers };
}

/** One node's movement over one second, through evenly spaced keys. */
export interface TrackPlan {
  readonly node: number;
  readonly path: 'translation' | 'rotation' | 'scale';
  readonly keys: readonly Numbers[];
}

const TYPES: Record<number, string> = { 1: 'SCALAR', 2: 'VEC2', 3: 'VEC3', 4: 'VEC4', 16: 'MAT4' };
const [UNSIGNED_SHORT, FLOAT] = [5123, 5126];
const padded = (length: number): number => Math.ceil(length / 4) * 4;

class Writer {
  readonly json: Record<string, Json[]> = {};
  private readonly parts: [offset: number, bytes: Uint8Array][] = [];
  private length = 0;

  add(list: string, item: Json): number {
    return (this.json[list] ??= []).push(item) - 1;
  }

  accessor(values: Numbers, size: number, componentType = FLOAT): number {
    const array = componentType === FLOAT ? new Float32Array(values) : new Uint16Array(values);
    const extreme = (pick: (...values: number[]) => number): number[] =>
      Array.from({ length: size }, (_, part) => pick(...array.filter((_, at) => at % size === part)));
    return this.add('accessors', {
      bufferView: this.view(new Uint8Array(array.buffer)),
      ...{ componentType, count: values.length / size, type: TYPES[size] },
      ...{ min: extreme(Math.min), max: extreme(Math.max) },
    });
  }

  mesh({ attributes, indices, material, targets }: MeshPlan): number {
    const count = attributes.POSITION.length / 3;
    const write = (named: MeshPlan['attributes']): Json =>
      Object.fromEntries(
        Object.entries(named).map(([name, values]) => [
          name,
          this.accessor(values, values.length / count, name === 'JOINTS_0' ? UNSIGNED_SHORT : FLOAT),
        ]),
      );
    const primitive = {
      attributes: write(attributes),
      indices: this.accessor(indices, 1, UNSIGNED_SHORT),
      material: this.material(material),
      targets: targets && Object.values(targets).map(write),
    };
    return this.add('meshes', {
      primitives: [primitive],
      extras: { targetNames: Object.keys(targets ?? {}) },
    });
  }

  bytes(more: Json): Uint8Array {
    const whole = {
      asset: { version: '2.0' },
      buffers: [{ byteLength: this.length }],
      ...this.json,
      ...more,
    };
    const text = new TextEncoder().encode(JSON.stringify(whole));
    const dataAt = 28 + padded(text.length);
    const file = new Uint8Array(dataAt + this.length).fill(0x20, 20, dataAt);
    const words = new Uint32Array(file.buffer);
    words.set([0x46546c67, 2, file.length, padded(text.length), 0x4e4f534a]);
    words.set([this.length, 0x004e4942], dataAt / 4 - 2);
    file.set(text, 20);
    for (const [offset, bytes] of this.parts) file.set(bytes, dataAt + offset);
    return file;
  }

  private view(bytes: Uint8Array): number {
    const byteOffset = this.length;
    this.parts.push([byteOffset, bytes]);
    this.length += padded(bytes.length);
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength: bytes.length });
  }

  private material(plan: MaterialPlan): number {
    const { unlit, color, metalness = 0, roughness = 1, normalScale, maps = {}, fields } = plan;
    const texture = (map: MapPlan | undefined, more?: Json): Json | undefined => {
      if (map === undefined) return undefined;
      const source = this.add('images', { bufferView: this.view(map.image), mimeType: 'image/png' });
      return {
        index: this.add('textures', { source, sampler: this.add('samplers', map.sampler ?? {}) }),
        ...more,
      };
    };
    return this.add('materials', {
      pbrMetallicRoughness: {
        ...{ baseColorFactor: color, metallicFactor: metalness, roughnessFactor: roughness },
        baseColorTexture: texture(maps.color),
        metallicRoughnessTexture: texture(maps.metalRoughness),
      },
      normalTexture: texture(maps.normal, { scale: normalScale }),
      occlusionTexture: texture(maps.occlusion),
      emissiveTexture: texture(maps.emissive),
      extensions: unlit ? { KHR_materials_unlit: {} } : undefined,
      ...fields,
    });
  }
}

/** Writes a .glb file. */
export function modelFile(
  nodes: readonly NodePlan[],
  clips: Record<string, readonly TrackPlan[]> = {},
): Uint8Array {
  const writer = new Writer();
  const childrenOf = (index?: number): number[] =>
    [...nodes.keys()].filter((at) => nodes[at].parent === index);
  nodes.forEach(({ name, translation, mesh, skin }, index) => {
    const children = childrenOf(index);
    const inverseBindMatrices = skin?.inverseBinds && writer.accessor(skin.inverseBinds, 16);
    writer.add('nodes', {
      ...{ name, translation, children: children.length > 0 ? children : undefined },
      mesh: mesh && writer.mesh(mesh),
      skin: skin && writer.add('skins', { joints: skin.joints, inverseBindMatrices }),
    });
  });
  for (const [name, tracks] of Object.entries(clips)) {
    const samplers = tracks.map(({ keys }) => ({
      input: writer.accessor(
        [...keys.keys()].map((at) => at / (keys.length - 1)),
        1,
      ),
      output: writer.accessor(keys.flat(), keys[0].length),
    }));
    const channels = tracks.map(({ node, path }, sampler) => ({ sampler, target: { node, path } }));
    writer.add('animations', { name, samplers, channels });
  }
  return writer.bytes({
    scene: 0,
    scenes: [{ nodes: childrenOf() }],
    extensionsUsed: ['KHR_materials_unlit'],
  });
}
