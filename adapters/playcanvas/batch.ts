import {
  Shared,
  type Batch,
  type BatchView,
  type Mesh as MeshData,
  type Surface,
} from 'gamespace/adapters/stage';
import {
  BUFFER_DYNAMIC,
  LAYERID_WORLD,
  Mesh,
  MeshInstance,
  PRIMITIVE_TRIANGLES,
  SEMANTIC_ATTR11,
  SEMANTIC_ATTR12,
  SEMANTIC_ATTR13,
  SEMANTIC_ATTR14,
  SEMANTIC_ATTR15,
  SEMANTIC_BLENDINDICES,
  SEMANTIC_BLENDWEIGHT,
  SEMANTIC_COLOR,
  TYPE_FLOAT32,
  TYPE_UINT16,
  VertexBuffer,
  VertexFormat,
  type AppBase,
  type BoundingBox,
  type Entity,
  type GraphicsDevice,
  type StandardMaterial,
} from 'playcanvas';
import { JointSkin } from './skin.ts';

const MATRIX_SEMANTICS = [SEMANTIC_ATTR11, SEMANTIC_ATTR12, SEMANTIC_ATTR14, SEMANTIC_ATTR15];

function uploadShape(mesh: Mesh, { positions, normals }: MeshData): void {
  mesh.setPositions(positions);
  mesh.setNormals(normals);
  mesh.update(PRIMITIVE_TRIANGLES, false);
}

function createMesh(device: GraphicsDevice, data: MeshData): Mesh {
  const mesh = new Mesh(device);
  if (data.uvs) mesh.setUvs(0, data.uvs);
  if (data.colors) mesh.setColors(data.colors);
  if (data.skin) {
    mesh.setVertexStream(SEMANTIC_BLENDINDICES, data.skin.joints, 4, undefined, TYPE_UINT16);
    mesh.setVertexStream(SEMANTIC_BLENDWEIGHT, data.skin.weights, 4);
  }
  mesh.setIndices(data.indices);
  uploadShape(mesh, data);
  return mesh;
}

/** A draw has one instance buffer, so the colour follows the four columns of the matrix in it. */
function createCopies(device: GraphicsDevice, { surface, capacity, matrices }: Batch): VertexBuffer {
  const semantics = [...MATRIX_SEMANTICS, surface.colorsFrom === 'copies' ? SEMANTIC_COLOR : SEMANTIC_ATTR13];
  const format = new VertexFormat(
    device,
    semantics.map((semantic) => ({ semantic, components: 4, type: TYPE_FLOAT32 })),
  );
  return new VertexBuffer(device, format, capacity, {
    usage: BUFFER_DYNAMIC,
    data: matrices.buffer as ArrayBuffer,
  });
}

/** Returns the backend's `createBatch`. Every batch claims to fill `reach`, as measuring it would be slow. */
export function batchMaker(
  app: AppBase,
  root: Entity,
  materials: Shared<Surface, StandardMaterial>,
  reach: BoundingBox,
): (batch: Batch) => BatchView {
  const device = app.graphicsDevice;
  const layer = app.scene.layers.getLayerById(LAYERID_WORLD)!;
  // A mesh is destroyed with its last instance.
  const meshes = new Shared(
    (data: MeshData) => createMesh(device, data),
    () => {},
  );
  const skins = new Shared(
    (joints: Float32Array) => new JointSkin(device, joints),
    (skin) => skin.destroy(),
  );

  return (batch) => {
    const { surface, joints } = batch;
    const instance = new MeshInstance(meshes.take(batch.mesh), materials.take(surface), root);
    const skin = joints && skins.take(joints);
    const copies = joints ? undefined : createCopies(device, batch);
    if (skin) instance.skinInstance = skin;
    if (copies) instance.setInstancing(copies);
    Object.assign(instance, { aabb: reach, _updateAabb: false, cull: false });
    instance.castShadows = surface.castsShadow;
    instance.receiveShadows = surface.shading !== 'unlit';
    if (surface.translucent) instance.calculateSortDistance = () => -batch.order;
    layer.addMeshInstances([instance]);

    return {
      update(changed) {
        if (skin) skin.isStale = true;
        if (copies === undefined) return;
        const { size } = copies.format;
        instance.instancingCount = batch.count;
        for (const { start, end } of changed) copies.unlock(start * size, (end - start) * size);
      },
      reshape: () => uploadShape(instance.mesh!, batch.mesh),
      dispose() {
        layer.removeMeshInstances([instance]);
        // It would destroy the skin, which other batches may share.
        instance.skinInstance = null;
        instance.destroy();
        copies?.destroy();
        if (joints) skins.release(joints);
        meshes.release(batch.mesh);
        materials.release(surface);
      },
    };
  };
}
