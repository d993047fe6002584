import { Document, NodeIO } from '@gltf-transform/core';

/**
 * A small model with one of everything. All its meshes are a unit square that faces +Z.
 *
 *     Body ─ Arm.L (2, 0, 0) ─ 右手 (1, 0, 0)
 *          ├ Face (0, 2, 0), whose "smile" target stretches it 1 m to the right
 *          └ Tail bone (0, −2, 0), which moves the skinned Tail
 *
 * "Slide" moves Arm.L from x = 2 to x = 6 in 2 s, "Lift" holds it at y = 4, "Wag" moves the tail
 * from x = 0 to x = 4 in 1 s, and "Grin" takes the smile from 0 to 1 in 1 s.
 */
export async function puppet({ handScale = 1 } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const data = (type, values, Typed = Float32Array) =>
    document.createAccessor().setType(type).setArray(new Typed(values)).setBuffer(buffer);
  const cloth = document.createMaterial('Cloth').setBaseColorFactor([1, 0.5, 0, 1]);
  const square = () =>
    document
      .createPrimitive()
      .setMaterial(cloth)
      .setAttribute('POSITION', data('VEC3', [-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0]))
      .setAttribute('NORMAL', data('VEC3', [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]))
      .setIndices(data('SCALAR', [0, 1, 2, 0, 2, 3], Uint16Array));
  const meshOf = (primitive) => document.createMesh().addPrimitive(primitive);
  const plain = meshOf(square());
  const smile = document
    .createPrimitiveTarget('smile')
    .setAttribute('POSITION', data('VEC3', [0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0]));
  const skinned = square()
    .setAttribute('JOINTS_0', data('VEC4', Array(16).fill(0), Uint8Array))
    .setAttribute('WEIGHTS_0', data('VEC4', Array(4).fill([1, 0, 0, 0]).flat()));

  const hand = document
    .createNode('右手')
    .setTranslation([1, 0, 0])
    .setScale([handScale, handScale, handScale])
    .setMesh(plain);
  const arm = document.createNode('Arm.L').setTranslation([2, 0, 0]).setMesh(plain).addChild(hand);
  const face = document
    .createNode('Face')
    .setTranslation([0, 2, 0])
    .setMesh(meshOf(square().addTarget(smile)));
  const bone = document.createNode('Tail bone').setTranslation([0, -2, 0]);
  const tail = document
    .createNode('Tail')
    .setMesh(meshOf(skinned))
    .setSkin(document.createSkin().addJoint(bone));
  const body = document.createNode('Body').setMesh(plain);
  for (const node of [arm, face, bone, tail]) body.addChild(node);
  document.createScene().addChild(body);

  const clip = (name, node, path, times, values, interpolation = 'LINEAR') => {
    const output = data({ weights: 'SCALAR', rotation: 'VEC4' }[path] ?? 'VEC3', values);
    const sampler = document
      .createAnimationSampler()
      .setInput(data('SCALAR', times))
      .setOutput(output)
      .setInterpolation(interpolation);
    document
      .createAnimation(name)
      .addSampler(sampler)
      .addChannel(
        document.createAnimationChannel().setSampler(sampler).setTargetNode(node).setTargetPath(path),
      );
  };
  clip('Slide', arm, 'translation', [0, 2], [2, 0, 0, 6, 0, 0]);
  clip('Lift', arm, 'translation', [0], [2, 4, 0]);
  clip('Wag', bone, 'translation', [0, 1], [0, -2, 0, 4, -2, 0]);
  clip('Grin', face, 'weights', [0, 1], [0, 1]);
  clip('Swing', arm, 'rotation', [0, 1], [0, 0, 0, 1, 0, 0, Math.sin(1.5), Math.cos(1.5)]);
  clip('Step', arm, 'translation', [0, 1, 2], [2, 0, 0, 3, 0, 0, 4, 0, 0], 'STEP');
  clip(
    'Spline',
    arm,
    'translation',
    [0, 2],
    [0, 0, 0, 2, 0, 0, 4, 0, 0, 0, 0, 0, 6, 0, 0, 0, 0, 0],
    'CUBICSPLINE',
  );
  return new NodeIO().writeBinary(document);
}
