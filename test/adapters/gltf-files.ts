import { Document, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { PNG } from 'pngjs';

await MeshoptEncoder.ready;
const io = new NodeIO()
  .setLogger(new Logger(Logger.Verbosity.SILENT))
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  });

export const IMAGE = new Uint8Array(PNG.sync.write(new PNG({ width: 2, height: 2 })));
export const SQUARE = [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0];

/** A file in the making. It is written by gltf-transform, which shares no code with the reader. */
export function sketch() {
  const document = new Document();
  const buffer = document.createBuffer().setURI('data.bin');
  const scene = document.createScene();
  const accessor = (type, values, Type = Float32Array) =>
    document.createAccessor().setType(type).setArray(new Type(values)).setBuffer(buffer);
  const square = () =>
    document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', SQUARE))
      .setAttribute('NORMAL', accessor('VEC3', [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]))
      .setIndices(accessor('SCALAR', [0, 1, 2, 0, 2, 3], Uint16Array));
  const node = (name, primitive, parent = scene) => {
    const made = document.createNode(name);
    if (primitive) made.setMesh(document.createMesh().addPrimitive(primitive));
    parent.addChild(made);
    return made;
  };
  const clip = (name, target, path, times, values, interpolation = 'LINEAR') => {
    const type = { rotation: 'VEC4', weights: 'SCALAR' }[path] ?? 'VEC3';
    const sampler = document
      .createAnimationSampler()
      .setInput(accessor('SCALAR', times))
      .setOutput(accessor(type, values))
      .setInterpolation(interpolation);
    const channel = document
      .createAnimationChannel()
      .setTargetNode(target)
      .setTargetPath(path)
      .setSampler(sampler);
    document.createAnimation(name).addSampler(sampler).addChannel(channel);
  };
  return {
    ...{ document, accessor, square, node, clip },
    glb(compression) {
      const Extension = { draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression }[compression];
      if (Extension) document.createExtension(Extension).setRequired(true);
      return io.writeBinary(document);
    },
    gltf: () => io.writeJSON(document),
  };
}

/** A textured square on two bones, with a morph target and two clips. Its upper bone is 2 m above its bind pose. */
export function character() {
  const file = sketch();
  const { document, accessor, node, clip } = file;
  const texture = document.createTexture().setImage(IMAGE).setMimeType('image/png').setURI('skin tone.png');
  const body = file
    .square()
    .setMaterial(
      document.createMaterial('Skin').setBaseColorTexture(texture).setBaseColorFactor([1, 0.5, 0, 1]),
    )
    .setAttribute('TEXCOORD_0', accessor('VEC2', [0, 1, 1, 1, 1, 0, 0, 0]))
    .setAttribute('JOINTS_0', accessor('VEC4', [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0], Uint8Array))
    .setAttribute('WEIGHTS_0', accessor('VEC4', [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]))
    .addTarget(
      document
        .createPrimitiveTarget('smile')
        .setAttribute('POSITION', accessor('VEC3', [0, 0, 4, ...Array(9).fill(0)])),
    );
  const rig = node('Rig');
  const hip = node('Hip', undefined, rig);
  const arm = node('Arm.L', undefined, hip).setTranslation([0, 3, 0]);
  const lowered = (by) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -by, 0, 1];
  const skin = document
    .createSkin()
    .addJoint(hip)
    .addJoint(arm)
    .setInverseBindMatrices(accessor('MAT4', [...lowered(0), ...lowered(1)]));
  const skinned = node('Body', body, rig).setSkin(skin).setTranslation([50, 0, 0]);
  skinned.getMesh().setWeights([0.25]);
  clip('Wave', arm, 'rotation', [0, 1.1], [0, 0, 0, 1, 0, 0, 1, 0]);
  clip('Grin', skinned, 'weights', [0, 0.5], [0, 1], 'STEP');
  return file;
}

export const encode = (json) => new TextEncoder().encode(JSON.stringify(json));

/** A .gltf file of raw glTF nodes, in which `mesh: 0` is a square. Nodes that are nobody's child are its roots. */
export async function levelFile(nodes) {
  const file = sketch();
  file.node('', file.square());
  const json = embedded(await file.gltf());
  const children = new Set(nodes.flatMap((node) => node.children ?? []));
  return encode({ ...json, nodes, scenes: [{ nodes: [...nodes.keys()].filter((at) => !children.has(at)) }] });
}

/** The JSON of a .gltf file, with its other files as data URIs. */
export function embedded({ json, resources }) {
  const copy = structuredClone(json);
  for (const item of [...(copy.buffers ?? []), ...(copy.images ?? [])])
    if (item.uri in resources)
      item.uri = `data:application/octet-stream;base64,${Buffer.from(resources[item.uri]).toString('base64')}`;
  return copy;
}
