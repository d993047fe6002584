import type { Batch, BatchView, Run, Shared, Surface } from 'gamespace/adapters/stage';
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  Sphere,
  Vector3,
  type Material,
  type Object3D,
} from 'three';

function upload(attribute: BufferAttribute, runs: readonly Run[]): void {
  // Ranges pile up until a render takes them, so a scene that is not being rendered sends everything once.
  if (attribute.updateRanges.length > 0) {
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(0, attribute.array.length);
  } else {
    for (const { start, end } of runs)
      attribute.addUpdateRange(start * attribute.itemSize, (end - start) * attribute.itemSize);
  }
  attribute.needsUpdate = true;
}

export function createBatch(root: Object3D, materials: Shared<Surface, Material>, batch: Batch): BatchView {
  const { mesh, surface } = batch;
  const matrices = new InstancedBufferAttribute(batch.matrices, 16).setUsage(DynamicDrawUsage);
  // `instanceColor` has no alpha, but `color` may have, and may be per instance.
  const colors = new InstancedBufferAttribute(batch.colors, 4).setUsage(DynamicDrawUsage);
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(mesh.positions, 3))
    .setAttribute('normal', new BufferAttribute(mesh.normals, 3))
    .setAttribute('color', colors)
    .setIndex(new BufferAttribute(mesh.indices, 1));

  const object = new InstancedMesh(geometry, materials.take(surface), 0);
  object.instanceMatrix = matrices;
  object.matrixAutoUpdate = object.frustumCulled = false;
  // The renderer sorts by this sphere, and would otherwise measure it over every instance.
  object.boundingSphere = new Sphere(new Vector3(), Infinity);
  root.add(object);

  return {
    update(changed, colorsChanged) {
      object.count = batch.count;
      object.renderOrder = batch.order;
      if (changed.length === 0) return;
      upload(matrices, changed);
      if (colorsChanged) upload(colors, changed);
    },
    dispose() {
      object.removeFromParent().dispose();
      geometry.dispose();
      materials.release(surface);
    },
  };
}
