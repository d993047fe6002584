import { ModelFile, rounded } from '../model-file.js';
import { times } from '../surfaces.js';
import { apron, BODY, skirt } from './body.js';
import { CLIPS } from './clips.js';
import { EXPRESSIONS, face } from './face.js';
import { bun, bunches, glasses, hat } from './head.js';
import { jointNamed, JOINTS, restMatrix } from './skeleton.js';

const COLORS = {
  skin: '#e8b088',
  hair: '#7a4526',
  shirt: '#e9705f',
  trousers: '#4a7fa8',
  shoes: '#6b4632',
  face: '#ffffff',
  hat: '#efd083',
  apron: '#fffaf0',
  glasses: '#7a4a8e',
};

function skinned(file, surface, material) {
  const slots = surface.vertices.map(({ weights: [[first, share], [second] = [first]] }) => {
    // Whole steps of 1/255 that add up exactly, as glTF asks. A slot with no weight names joint 0.
    const steps = Math.round(rounded([share])[0] * 255);
    const weights = [steps, 255 - steps, 0, 0];
    const joints = weights.map((weight, at) =>
      weight ? JOINTS.indexOf(jointNamed([first, second][at])) : 0,
    );
    return { joints, weights };
  });
  const bytes = (field) =>
    file.accessor(
      'VEC4',
      slots.flatMap((slot) => slot[field]),
      Uint8Array,
    );
  return file
    .primitive(surface, material)
    .setAttribute('JOINTS_0', bytes('joints'))
    .setAttribute('WEIGHTS_0', bytes('weights').setNormalized(true));
}

function faceMesh(file) {
  const atRest = face();
  const primitive = file.primitive(atRest, 'face');
  for (const [name, expression] of Object.entries(EXPRESSIONS)) {
    const moves = face(expression).vertices.flatMap(({ position }, at) =>
      position.sub(atRest.vertices[at].position).toArray(),
    );
    const target = file.document.createPrimitiveTarget(name);
    primitive.addTarget(target.setAttribute('POSITION', file.accessor('VEC3', moves)));
  }
  return file.mesh(primitive).setWeights(Object.keys(EXPRESSIONS).map(() => 0));
}

function addClip(file, nodes, name, { seconds, keys, poseAt, blinksAt }) {
  const { document } = file;
  const animation = document.createAnimation(name);
  const addChannel = (node, path, input, output) => {
    const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
    const channel = document.createAnimationChannel().setTargetNode(nodes.get(node)).setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  };

  const moments = times(keys + 1, (key) => (seconds * key) / keys);
  const input = file.accessor('SCALAR', moments);
  const poses = moments.map(poseAt);
  for (const joint of JOINTS.filter((each) => each.name in poses[0])) {
    const rotations = poses.flatMap((pose) => pose[joint.name].toArray());
    addChannel(joint.name, 'rotation', input, file.fractions('VEC4', rotations, Int16Array));
  }
  if (poses.some(({ lift }) => lift)) {
    const heights = poses.flatMap(({ lift }) => [0, jointNamed('hips').position.y + lift, 0]);
    addChannel('hips', 'translation', input, file.accessor('VEC3', heights));
  }
  if (blinksAt) {
    const blink = [0, 0.08, 0.12, 0.22].map((delay) => blinksAt + delay);
    const weights = [0, 1, 1, 0].flatMap((shut) =>
      Object.keys(EXPRESSIONS).map((morph) => (morph === 'blink' ? shut : 0)),
    );
    addChannel('face', 'weights', file.accessor('SCALAR', blink), file.accessor('SCALAR', weights));
  }
}

/** A storybook person. `Model.omit` can drop its `hat`, `bun`, `bunches`, `glasses`, `skirt` and `apron`. */
export function villager() {
  const file = new ModelFile(COLORS);
  const nodes = new Map();
  const inverseBinds = JOINTS.flatMap(({ name }) => restMatrix(name).invert().toArray());
  const skin = file.document.createSkin().setInverseBindMatrices(file.accessor('MAT4', inverseBinds));
  for (const { name, parent, position, rotation } of JOINTS) {
    const node = file.node(name, nodes.get(parent));
    nodes.set(name, node.setTranslation(rounded(position.toArray())));
    skin.addJoint(node.setRotation(rotation.toArray().map(Math.fround)));
  }

  const wear = (name, surfaces) => {
    const primitives = Object.entries(surfaces).map(([material, surface]) =>
      skinned(file, surface, material),
    );
    file
      .node(name)
      .setSkin(skin)
      .setMesh(file.mesh(...primitives));
  };
  wear('body', BODY);
  wear('skirt', { trousers: skirt });
  wear('apron', { apron });

  const onHead = (name, mesh) => nodes.set(name, file.node(name, nodes.get('head')).setMesh(mesh));
  onHead('face', faceMesh(file));
  for (const [name, surface] of Object.entries({ bun, bunches, hat, glasses }))
    onHead(name, file.mesh(file.primitive(surface, name in COLORS ? name : 'hair')));

  for (const [name, clip] of Object.entries(CLIPS)) addClip(file, nodes, name, clip);
  return file.bytes();
}
