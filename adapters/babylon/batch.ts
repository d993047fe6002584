import {
  Shared,
  type Batch,
  type BatchView,
  type Mesh as MeshData,
  type Surface,
} from 'gamespace/adapters/stage';
import type { Geometry, Mesh, PBRMaterial } from './kit.ts';
import { createSkin } from './skin.ts';
import type { Site } from './site.ts';

const [CLOCKWISE, COUNTER_CLOCKWISE] = [0, 1];

function createGeometry({ kit, scene }: Site, mesh: MeshData, hasColors: boolean): Geometry {
  const geometry = new kit.Geometry(`gamespace ${scene.getUniqueId()}`, scene);
  const add = (kind: string, values: Float32Array | undefined): void =>
    values && geometry.setVerticesData(kind, values);
  add('position', mesh.positions);
  add('normal', mesh.normals);
  add('uv', mesh.uvs);
  add('color', hasColors ? mesh.colors : undefined);
  add('matricesIndices', mesh.skin && new Float32Array(mesh.skin.joints));
  add('matricesWeights', mesh.skin?.weights);
  geometry.setIndices(mesh.indices);
  return geometry;
}

function reshape(geometry: Geometry, { positions, normals }: MeshData): void {
  for (const [kind, values] of [
    ['position', positions],
    ['normal', normals],
  ] as const) {
    if (geometry.isVertexBufferUpdatable(kind)) geometry.updateVerticesDataDirectly(kind, values, 0);
    else geometry.setVerticesData(kind, values, true);
  }
}

/** Returns the backend's `createBatch`. */
export function batchMaker(site: Site, materials: Shared<Surface, PBRMaterial>): (batch: Batch) => BatchView {
  const { kit, scene, root, casters, shadows } = site;
  // A geometry is disposed with its last mesh. Only skinned ones are shared, as thin instances are kept in it.
  const geometries = new Shared(
    (mesh: MeshData) => createGeometry(site, mesh, true),
    () => {},
  );
  const skins = new Shared(
    (joints: Float32Array) => createSkin(site, joints),
    (skin) => skin.dispose(),
  );

  function show(geometry: Geometry, surface: Surface): Mesh {
    const mesh = new kit.Mesh('gamespace batch', scene, root);
    geometry.applyToMesh(mesh);
    mesh.material = materials.take(surface);
    // Babylon turns this round once more under the mirroring root.
    mesh.sideOrientation = scene.useRightHandedSystem ? COUNTER_CLOCKWISE : CLOCKWISE;
    mesh.useVertexColors = mesh.hasVertexAlpha = surface.colorsFrom === 'vertices';
    mesh.receiveShadows = surface.shading !== 'unlit';
    mesh.isPickable = false;
    // Bounds would have to be measured again over every instance whenever one moved.
    mesh.doNotSyncBoundingInfo = mesh.alwaysSelectAsActiveMesh = true;
    mesh.freezeWorldMatrix();
    if (surface.castsShadow) {
      casters.add(mesh);
      for (const generator of shadows) generator.addShadowCaster(mesh, false);
    }
    return mesh;
  }

  function remove(mesh: Mesh, surface: Surface): void {
    casters.delete(mesh);
    mesh.dispose();
    materials.release(surface);
  }

  function instanced(batch: Batch): BatchView {
    const { colorsFrom } = batch.surface;
    const geometry = createGeometry(site, batch.mesh, colorsFrom === 'vertices');
    const mesh = show(geometry, batch.surface);
    mesh.thinInstanceSetBuffer('matrix', batch.matrices, 16, false);
    if (colorsFrom === 'copies') mesh.thinInstanceSetBuffer('color', batch.colors, 4, false);
    return {
      update(changed, colorsChanged) {
        mesh.thinInstanceCount = batch.count;
        mesh.alphaIndex = batch.order;
        for (const { start, end } of changed) {
          mesh.thinInstancePartialBufferUpdate('matrix', end - start, start);
          if (colorsChanged && colorsFrom === 'copies')
            mesh.thinInstancePartialBufferUpdate('color', end - start, start);
        }
      },
      reshape: () => reshape(geometry, batch.mesh),
      dispose: () => remove(mesh, batch.surface),
    };
  }

  function skinned(batch: Batch, joints: Float32Array): BatchView {
    const [geometry, skin] = [geometries.take(batch.mesh), skins.take(joints)];
    const mesh = show(geometry, batch.surface);
    mesh.skeleton = skin.skeleton;
    return {
      update() {
        mesh.alphaIndex = batch.order;
        skin.isStale = true;
      },
      reshape: () => reshape(geometry, batch.mesh),
      dispose() {
        remove(mesh, batch.surface);
        geometries.release(batch.mesh);
        skins.release(joints);
      },
    };
  }

  return (batch) => (batch.joints ? skinned(batch, batch.joints) : instanced(batch));
}
