import type { Batch, BatchView, Shared, Surface } from 'gamespace/adapters/stage';
import {
  BUFFER_DYNAMIC,
  LAYERID_WORLD,
  Mesh,
  MeshInstance,
  SEMANTIC_ATTR11,
  SEMANTIC_ATTR12,
  SEMANTIC_ATTR14,
  SEMANTIC_ATTR15,
  SEMANTIC_COLOR,
  TYPE_FLOAT32,
  VertexBuffer,
  VertexFormat,
  type AppBase,
  type Entity,
  type StandardMaterial,
} from 'playcanvas';

/** A draw has one instance buffer, so the colour follows the four columns of the matrix in it. */
const INSTANCE_SEMANTICS = [
  SEMANTIC_ATTR11,
  SEMANTIC_ATTR12,
  SEMANTIC_ATTR14,
  SEMANTIC_ATTR15,
  SEMANTIC_COLOR,
];

export function createBatch(
  app: AppBase,
  root: Entity,
  materials: Shared<Surface, StandardMaterial>,
  batch: Batch,
): BatchView {
  const device = app.graphicsDevice;
  const mesh = new Mesh(device);
  mesh.setPositions(batch.mesh.positions);
  mesh.setNormals(batch.mesh.normals);
  mesh.setIndices(batch.mesh.indices);
  mesh.update();

  const format = new VertexFormat(
    device,
    INSTANCE_SEMANTICS.map((semantic) => ({ semantic, components: 4, type: TYPE_FLOAT32 })),
  );
  const buffer = new VertexBuffer(device, format, batch.capacity, {
    usage: BUFFER_DYNAMIC,
    data: batch.matrices.buffer as ArrayBuffer,
  });
  const instance = new MeshInstance(mesh, materials.take(batch.surface), root);
  instance.setInstancing(buffer);
  if (batch.surface.translucent) instance.calculateSortDistance = () => -batch.order;
  const layer = app.scene.layers.getLayerById(LAYERID_WORLD)!;
  layer.addMeshInstances([instance]);

  return {
    update(changed) {
      instance.instancingCount = batch.count;
      for (const { start, end } of changed) buffer.unlock(start * format.size, (end - start) * format.size);
    },
    dispose() {
      layer.removeMeshInstances([instance]);
      instance.destroy();
      buffer.destroy();
      materials.release(batch.surface);
    },
  };
}
