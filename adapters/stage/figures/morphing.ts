import type { Primitive } from 'gamespace/adapters/gltf';
import type { Mesh } from '../backend.ts';
import { forgetBounds } from '../draw/mesh.ts';

/** For each target's offsets, the places where they are not zero. A smile moves few of a head's vertices. */
const knownPlaces = new WeakMap<Float32Array, Uint32Array>();

function placesOf(offsets: Float32Array): Uint32Array {
  if (!knownPlaces.has(offsets))
    knownPlaces.set(
      offsets,
      Uint32Array.from(offsets.keys()).filter((at) => offsets[at] !== 0),
    );
  return knownPlaces.get(offsets)!;
}

/**
 * One entity's morphed copy of a primitive. It is morphed here and not on the GPU, so that it is the
 * same on every engine, costs nothing while its weights are still, and is picked as it is drawn.
 */
export class Morphed {
  /** The primitive's own mesh, which entities can share, until a weight first leaves zero. */
  mesh: Mesh;
  private readonly primitive: Primitive;
  private readonly weights: Float32Array;

  constructor(primitive: Primitive) {
    this.primitive = primitive;
    this.mesh = primitive.geometry;
    this.weights = new Float32Array(primitive.targets.length);
  }

  /** Takes its weights from a pose, and returns whether they changed. */
  weigh(pose: Float32Array, at: number): boolean {
    const { weights } = this;
    let same = 0;
    while (same < weights.length && weights[same] === (pose[at + same] ?? 0)) same++;
    if (same === weights.length) return false;
    weights.set(pose.subarray(at, at + weights.length));

    const { geometry, targets } = this.primitive;
    if (this.mesh === geometry)
      this.mesh = { ...geometry, positions: geometry.positions.slice(), normals: geometry.normals.slice() };
    for (const attribute of ['positions', 'normals'] as const) {
      const values = this.mesh[attribute];
      values.set(geometry[attribute]);
      targets.forEach(({ [attribute]: offsets }, target) => {
        const weight = weights[target];
        if (weight === 0 || offsets === undefined) return;
        const places = placesOf(offsets);
        for (let index = 0; index < places.length; index++)
          values[places[index]] += offsets[places[index]] * weight;
      });
    }
    forgetBounds(this.mesh);
    return true;
  }
}
