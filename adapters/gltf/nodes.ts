import { affine } from 'gamespace/assets';
import type { Accessors } from './accessors.ts';
import type { Document } from './document.ts';
import { readGeometry } from './geometry.ts';
import { entry, plainMaterial, type Gltf, type NodeJson } from './json.ts';
import { readMaterial } from './material.ts';
import type { ModelNode, Primitive, Skin } from './model.ts';
import { once } from './once.ts';

/** Roughly how many numbers' worth of memory a node takes. */
const NODE_COST = 100;
const NONE: readonly never[] = [];
const ORIGIN = [0, 0, 0];
const UNTURNED = [0, 0, 0, 1];
const UNSCALED = [1, 1, 1];

/** Engines each rewrite names in their own way. Here they are kept as they are, and only told apart. */
export function uniqueNames(things: readonly { name?: string }[]): string[] {
  const taken = new Set(things.map(({ name }) => name));
  const counts = new Map<string, number>();
  return things.map(({ name = '' }, at) => {
    let count = name === '' ? Math.max(at, counts.get(name) ?? 0) : (counts.get(name) ?? 0) + 1;
    const isFirst = name !== '' && count === 1;
    while (!isFirst && taken.has(`${name}#${count}`)) count++;
    counts.set(name, count);
    if (isFirst) return name;
    taken.add(`${name}#${count}`);
    return `${name}#${count}`;
  });
}

/** The stage instances like meshes by itself, so a node's own instances become its children. */
function withInstances({ json, spend }: Document, { floatsOf }: Accessors): NodeJson[] {
  const all = [...json.nodes];
  json.nodes.forEach((node, index) => {
    const attributes = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
    const [first] = Object.values(attributes ?? {});
    if (attributes === undefined || first === undefined) return;
    const { count } = entry(json.accessors, first, 'accessor');
    spend(count * NODE_COST);
    const part = (semantic: string, size: number, at: number): number[] | undefined => {
      if (!(semantic in attributes)) return undefined;
      const values = floatsOf(attributes[semantic]);
      if (values.length !== count * size) throw new Error(`its ${semantic} data does not fit its instances`);
      return Array.from(values.subarray(at * size, (at + 1) * size));
    };
    const children = [...(node.children ?? NONE)];
    for (let at = 0; at < count; at++) {
      children.push(all.length);
      all.push({
        mesh: node.mesh,
        weights: node.weights,
        translation: part('TRANSLATION', 3, at),
        rotation: part('ROTATION', 4, at),
        scale: part('SCALE', 3, at),
      });
    }
    all[index] = { ...node, mesh: undefined, children };
  });
  return all;
}

/** The scene's nodes, depth first. It loops, as a chain of nodes may be very deep. */
function sceneOrder({ scenes, scene, nodes }: Gltf, all: readonly NodeJson[], names: readonly string[]) {
  const parents = new Array<number>(all.length).fill(-1);
  all.forEach(({ children }, parent) => {
    for (const child of children ?? NONE) {
      if (entry(parents, child, 'node') >= 0) throw new Error(`its node "${names[child]}" has two parents`);
      parents[child] = parent;
    }
  });
  const roots =
    scenes.length > 0
      ? entry(scenes, scene ?? 0, 'scene').nodes
      : [...nodes.keys()].filter((at) => parents[at] < 0);
  // A root may be a child in another scene, but here it has no parent.
  for (const root of roots) if (entry(parents, root, 'node') >= 0) parents[root] = -1;
  const waiting = roots.toReversed();
  const order: number[] = [];
  const places = new Array<number>(all.length).fill(-1);
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (entry(places, at, 'node') >= 0) throw new Error(`its node "${names[at]}" is in the scene twice`);
    places[at] = order.push(at) - 1;
    for (const child of all[at].children?.toReversed() ?? NONE) waiting.push(child);
  }
  return { order, places, parents };
}

/** The nodes of the scene, and for each of the file's nodes its place among them, or −1. */
export function readNodes(
  document: Document,
  accessors: Accessors,
): { nodes: ModelNode[]; places: number[] } {
  const { json, spend } = document;
  const all = withInstances(document, accessors);
  const names = uniqueNames(all);
  const { order, places, parents } = sceneOrder(json, all, names);

  const materialOf = once((at: number | undefined) =>
    readMaterial(document, at === undefined ? plainMaterial() : entry(json.materials, at, 'material')),
  );
  const skinOf = once((at: number) => readSkin(entry(json.skins, at, 'skin'), accessors, places));
  const meshOf = once((at: number) => {
    const { primitives: sources, weights, extras } = entry(json.meshes, at, 'mesh');
    const primitives = sources.flatMap((source): Primitive[] => {
      const { material, mapping } = materialOf(source.material);
      const triangles = readGeometry(document, accessors, source, mapping);
      return triangles ? [{ ...triangles, material }] : [];
    });
    const targets = primitives.reduce((most, next) => Math.max(most, next.targets.length), 0);
    const morphNames = Array.from({ length: targets }, (_, at) => extras?.targetNames[at] || `#${at}`);
    return { primitives, morphNames, weights, jointsUsed: jointsUsedBy(primitives) };
  });

  const nodes = order.map((at, place) => {
    const node = all[at];
    const mesh = node.mesh === undefined ? undefined : meshOf(node.mesh);
    const skin = node.skin === undefined ? undefined : skinOf(node.skin);
    if (skin && mesh && mesh.jointsUsed > skin.joints.length)
      throw new Error(`its node "${names[at]}" refers to a joint that is not there`);
    const { translation = ORIGIN, rotation = UNTURNED, scale = UNSCALED, extras } = node;
    const pose = node.matrix ? affine.toPose(node.matrix) : translation.concat(rotation, scale);
    if (!pose.every((value) => Number.isFinite(Math.fround(value))))
      throw new Error(`its node "${names[at]}" has no valid transform`);
    spend((mesh?.morphNames.length ?? 0) + (mesh?.primitives.length ?? 0));
    return {
      name: names[at],
      parent: parents[at] < 0 ? -1 : places[parents[at]],
      end: place + 1,
      pose,
      primitives: mesh?.primitives ?? NONE,
      skin,
      morphNames: mesh?.morphNames ?? NONE,
      morphWeights: mesh?.morphNames.map((_, at) => node.weights?.[at] ?? mesh.weights[at] ?? 0) ?? NONE,
      extras:
        typeof extras === 'object' && extras && !Array.isArray(extras) ? (extras as ModelNode['extras']) : {},
    };
  });
  for (const { parent, end } of nodes.toReversed())
    if (parent >= 0) nodes[parent].end = Math.max(nodes[parent].end, end);
  return { nodes, places };
}

function jointsUsedBy(primitives: readonly Primitive[]): number {
  let used = 0;
  for (const { geometry } of primitives) {
    const joints = geometry.skin?.joints;
    for (let at = 0; joints && at < joints.length; at++) used = Math.max(used, joints[at] + 1);
  }
  return used;
}

function readSkin(source: Gltf['skins'][number], { floatsOf }: Accessors, places: readonly number[]): Skin {
  const joints = source.joints.map((joint) => entry(places, joint, 'node'));
  const inverseBinds =
    source.inverseBindMatrices === undefined
      ? Float32Array.from({ length: joints.length * 16 }, (_, at) => Number((at % 16) % 5 === 0))
      : floatsOf(source.inverseBindMatrices);
  if (joints.includes(-1) || inverseBinds.length < joints.length * 16)
    throw new Error('a skin does not fit its joints');
  return { joints, inverseBinds };
}
