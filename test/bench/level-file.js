import { Document, NodeIO } from '@gltf-transform/core';

const KINDS = 12;

/** A rock-like solid of about 100 triangles, which differs for each kind. */
function rock(kind) {
  const [around, down] = [8, 6];
  const [positions, normals, indices] = [[], [], []];
  for (let row = 0; row <= down; row++) {
    for (let column = 0; column < around; column++) {
      const [tilt, turn] = [(row / down) * Math.PI, (column / around) * 2 * Math.PI];
      const normal = [Math.sin(tilt) * Math.sin(turn), Math.cos(tilt), Math.sin(tilt) * Math.cos(turn)];
      normals.push(...normal);
      positions.push(...normal.map((part, axis) => part * (axis === 1 ? 0.2 + kind / 30 : 0.3)));
      const [here, next] = [column, (column + 1) % around].map((at) => row * around + at);
      if (row < down) indices.push(here, here + around, next + around, here, next + around, next);
    }
  }
  return { positions, normals, indices };
}

/** A .glb with a named node for each prop, as a level editor exports it. The props share twelve meshes. */
export function levelFile(count) {
  const document = new Document();
  const buffer = document.createBuffer();
  const data = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const meshes = Array.from({ length: KINDS }, (_, kind) => {
    const { positions, normals, indices } = rock(kind);
    const material = document
      .createMaterial()
      .setBaseColorFactor([0.3 + kind / 20, 0.6, 0.4, 1])
      .setMetallicFactor(0);
    return document.createMesh().addPrimitive(
      document
        .createPrimitive()
        .setMaterial(material)
        .setAttribute('POSITION', data('VEC3', new Float32Array(positions)))
        .setAttribute('NORMAL', data('VEC3', new Float32Array(normals)))
        .setIndices(data('SCALAR', new Uint16Array(indices))),
    );
  });
  const scene = document.createScene();
  const side = Math.ceil(Math.sqrt(count));
  for (let index = 0; index < count; index++) {
    const place = [((index % side) / side - 0.5) * 50, 0, (Math.floor(index / side) / side - 0.5) * 50];
    const turn = [0, Math.sin(index), 0, Math.cos(index)];
    scene.addChild(
      document
        .createNode(`Prop.${index}`)
        .setMesh(meshes[index % KINDS])
        .setTranslation(place)
        .setRotation(turn),
    );
  }
  document.getRoot().setDefaultScene(scene);
  return new NodeIO().writeBinary(document);
}
