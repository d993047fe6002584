import { Document, NodeIO } from '@gltf-transform/core';
import { KHRMeshQuantization } from '@gltf-transform/extensions';
import { Color } from 'three';

/** Rounding keeps the last bits of `Math.sin`, which differ between versions of Node, out of the file. */
export const rounded = (numbers) => numbers.map((number) => Math.round(number * 1e4) / 1e4 + 0);

const FULL_SCALE = new Map([
  [Int8Array, 127],
  [Uint8Array, 255],
  [Int16Array, 32767],
]);

/** A .glb file that is being put together. */
export class ModelFile {
  document = new Document();
  scene = this.document.createScene();
  #buffer = this.document.createBuffer();
  #materials = new Map();

  /** `colors` has the colour of each material, by its name. */
  constructor(colors) {
    const root = this.document.getRoot().setDefaultScene(this.scene);
    root.getAsset().generator = 'gamespace examples';
    this.document.createExtension(KHRMeshQuantization).setRequired(true);
    for (const [name, color] of Object.entries(colors)) {
      const material = this.document.createMaterial(name).setMetallicFactor(0);
      this.#materials.set(name, material.setBaseColorFactor([...rounded(new Color(color).toArray()), 1]));
    }
  }

  accessor(type, numbers, Kind = Float32Array) {
    const values = Kind.from(rounded(numbers));
    return this.document.createAccessor('', this.#buffer).setType(type).setArray(values);
  }

  /** Numbers between −1 and 1, stored as small integers. */
  fractions(type, numbers, Kind) {
    const steps = rounded(numbers).map((number) => Math.round(number * FULL_SCALE.get(Kind)));
    return this.accessor(type, steps, Kind).setNormalized(true);
  }

  primitive({ vertices, triangles }, material) {
    const all = (read) => vertices.flatMap(read);
    const positions = all(({ position }) => position.toArray());
    const normals = all(({ normal }) => normal.toArray());
    const primitive = this.document
      .createPrimitive()
      .setMaterial(this.#materials.get(material))
      .setIndices(this.accessor('SCALAR', triangles.flat(), Uint16Array))
      .setAttribute('POSITION', this.accessor('VEC3', positions))
      .setAttribute('NORMAL', this.fractions('VEC3', normals, Int8Array));
    if (!vertices.some(({ color }) => color)) return primitive;
    const colors = all(({ color }) => [...(color?.toArray() ?? [1, 1, 1]), 1]);
    return primitive.setAttribute('COLOR_0', this.fractions('VEC4', colors, Uint8Array));
  }

  mesh(...primitives) {
    return primitives.reduce((mesh, primitive) => mesh.addPrimitive(primitive), this.document.createMesh());
  }

  node(name, parent = this.scene) {
    const node = this.document.createNode(name);
    parent.addChild(node);
    return node;
  }

  bytes() {
    return new NodeIO().registerExtensions([KHRMeshQuantization]).writeBinary(this.document);
  }
}
