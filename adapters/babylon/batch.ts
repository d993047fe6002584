import type { Batch, BatchView, Shared, Surface } from 'gamespace/adapters/stage';
import type { PBRMaterial } from './kit.ts';
import type { Site } from './site.ts';

const COUNTER_CLOCKWISE = 1;

export function createBatch(
  { kit, scene, root }: Site,
  materials: Shared<Surface, PBRMaterial>,
  batch: Batch,
): BatchView {
  const { positions, normals, indices } = batch.mesh;
  const mesh = new kit.Mesh('gamespace batch', scene, root);
  mesh.setVerticesData('position', positions).setVerticesData('normal', normals).setIndices(indices, null);
  mesh.material = materials.take(batch.surface);
  mesh.sideOrientation = COUNTER_CLOCKWISE;
  mesh.isPickable = false;
  // Bounds would have to be measured again over every instance whenever one moved.
  mesh.doNotSyncBoundingInfo = mesh.alwaysSelectAsActiveMesh = true;
  mesh.thinInstanceSetBuffer('matrix', batch.matrices, 16, false);
  mesh.thinInstanceSetBuffer('color', batch.colors, 4, false);
  mesh.freezeWorldMatrix();

  return {
    update(changed, colorsChanged) {
      mesh.thinInstanceCount = batch.count;
      mesh.alphaIndex = batch.order;
      for (const { start, end } of changed) {
        mesh.thinInstancePartialBufferUpdate('matrix', end - start, start);
        if (colorsChanged) mesh.thinInstancePartialBufferUpdate('color', end - start, start);
      }
    },
    dispose() {
      mesh.dispose();
      materials.release(batch.surface);
    },
  };
}
