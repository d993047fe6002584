import type {
  Animation,
  Document,
  Material,
  Mesh,
  Node,
  Skin as SkinSource,
  Texture,
} from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { readDocument, type FetchFile } from './document.ts';
import { floatsOf, readGeometry } from './geometry.ts';
import { readMaterial } from './material.ts';
import type { Channel, Clip, ModelData, ModelNode, Primitive, Skin } from './model.ts';

/** Reads a .glb or .gltf file. It throws an error whose message completes "cannot be loaded: …". */
export async function readModel(fetchFile: FetchFile): Promise<ModelData> {
  const { document, problems } = await readDocument(fetchFile);
  expandInstances(document);
  const order = sceneOrder(document);
  const indices = new Map(order.map((node, index) => [node, index]));
  const nodes = readNodes(document, order, indices);
  const animations = document.getRoot().listAnimations();
  const clips = uniqueNames(animations).map(
    (name, at) => [name, readClip(animations[at], indices, nodes)] as const,
  );
  return { nodes, clips: new Map(clips), problems };
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

/** Engines each rewrite names in their own way. Here they are kept as they are, and only told apart. */
function uniqueNames(things: readonly { getName(): string }[]): string[] {
  const given = things.map((thing) => thing.getName());
  const taken = new Set(given);
  const counts = new Map<string, number>();
  return given.map((name, at) => {
    let count = name === '' ? at : (counts.get(name) ?? 0) + 1;
    const isFirst = name !== '' && count === 1;
    while (!isFirst && taken.has(`${name}#${count}`)) count++;
    counts.set(name, count);
    taken.add(isFirst ? name : `${name}#${count}`);
    return isFirst ? name : `${name}#${count}`;
  });
}

/** The stage instances like meshes by itself, so a node's own instances become its children. */
function expandInstances(document: Document): void {
  for (const node of document.getRoot().listNodes()) {
    const instances = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
    if (instances === null) continue;
    for (let at = 0; at < (instances.listAttributes().at(0)?.getCount() ?? 0); at++) {
      const copy = document.createNode().setMesh(node.getMesh());
      const part = <Value extends number[]>(name: string, fallback: Value): Value =>
        instances.getAttribute(name)?.getElement(at, fallback) ?? fallback;
      node.addChild(
        copy
          .setTranslation(part('TRANSLATION', [0, 0, 0]))
          .setRotation(part('ROTATION', [0, 0, 0, 1]))
          .setScale(part('SCALE', [1, 1, 1])),
      );
    }
    node.setMesh(null);
  }
}

/** Depth first. It loops, as a chain of nodes may be very deep. */
function sceneOrder(document: Document): Node[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const waiting = (
    scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode())
  ).reverse();
  const order = new Set<Node>();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (order.has(node)) throw new Error(`its node "${node.getName()}" is in the scene twice`);
    order.add(node);
    for (const child of node.listChildren().reverse()) waiting.push(child);
  }
  return [...order];
}

function readNodes(
  document: Document,
  order: readonly Node[],
  indices: ReadonlyMap<Node, number>,
): ModelNode[] {
  const all = document.getRoot().listNodes();
  const names = new Map(uniqueNames(all).map((name, at) => [all[at], name]));
  const imageOf = once((texture: Texture) => ({
    name: texture.getURI() || texture.getName(),
    bytes: texture.getImage() ?? undefined,
  }));
  const plain = document.createMaterial().setMetallicFactor(0);
  const materialOf = once((material: Material) => readMaterial(material, imageOf));
  const skinOf = once((skin: SkinSource) => readSkin(skin, indices));
  const primitivesOf = once((mesh: Mesh): Primitive[] =>
    mesh.listPrimitives().flatMap((primitive) => {
      const { material, mapping } = materialOf(primitive.getMaterial() ?? plain);
      const triangles = readGeometry(primitive, mapping);
      return triangles ? [{ ...triangles, material }] : [];
    }),
  );

  const nodes = order.map((node, index) => {
    const [mesh, skinSource] = [node.getMesh(), node.getSkin()];
    const primitives = mesh ? primitivesOf(mesh) : [];
    const skin = skinSource ? skinOf(skinSource) : undefined;
    if (
      skin &&
      primitives.some(({ geometry }) => geometry.skin?.joints.some((joint) => joint >= skin.joints.length))
    ) {
      throw new Error(`its node "${node.getName()}" refers to a joint that is not there`);
    }
    const pose = [...node.getTranslation(), ...node.getRotation(), ...node.getScale()];
    if (pose.length !== 10 || !pose.every(Number.isFinite))
      throw new Error(`its node "${node.getName()}" has no valid transform`);
    const targets = primitives.at(0)?.targets ?? [];
    const targetNames = mesh?.getExtras().targetNames as unknown[] | undefined;
    return {
      name: names.get(node)!,
      parent: indices.get(node.getParentNode()!) ?? -1,
      end: index + 1,
      pose,
      primitives,
      skin,
      morphNames: targets.map((_, at) =>
        typeof targetNames?.[at] === 'string' ? targetNames[at] : `#${at}`,
      ),
      morphWeights: targets.map((_, at) => node.getWeights().at(at) ?? mesh?.getWeights().at(at) ?? 0),
      extras: node.getExtras(),
    };
  });
  for (const { parent, end } of nodes.toReversed())
    if (parent >= 0) nodes[parent].end = Math.max(nodes[parent].end, end);
  return nodes;
}

function readSkin(source: SkinSource, indices: ReadonlyMap<Node, number>): Skin {
  const joints = source.listJoints().map((joint) => indices.get(joint) ?? -1);
  const accessor = source.getInverseBindMatrices();
  const inverseBinds = accessor
    ? floatsOf(accessor)
    : Float32Array.from({ length: joints.length * 16 }, (_, at) => Number((at % 16) % 5 === 0));
  if (joints.includes(-1) || inverseBinds.length < joints.length * 16)
    throw new Error('a skin does not fit its joints');
  return { joints, inverseBinds };
}

function readClip(
  animation: Animation,
  indices: ReadonlyMap<Node, number>,
  nodes: readonly ModelNode[],
): Clip {
  const channels = animation.listChannels().flatMap((channel): Channel[] => {
    const [node, path, sampler] = [
      indices.get(channel.getTargetNode()!),
      channel.getTargetPath(),
      channel.getSampler(),
    ];
    if (node === undefined || path === null || sampler === null) return [];
    const size = { translation: 3, rotation: 4, scale: 3, weights: nodes[node].morphNames.length }[path];
    if (!size) return [];
    const [times, values, interpolation] = [
      floatsOf(sampler.getInput()!),
      floatsOf(sampler.getOutput()!),
      sampler.getInterpolation(),
    ];
    if (
      times.length === 0 ||
      values.length !== times.length * size * (interpolation === 'CUBICSPLINE' ? 3 : 1)
    ) {
      throw new Error(`the keys of its clip "${animation.getName()}" do not fit their times`);
    }
    return [{ node, path, interpolation, times, values, size }];
  });
  return {
    length: channels.reduce((longest, { times }) => Math.max(longest, times[times.length - 1]), 0),
    channels,
  };
}
