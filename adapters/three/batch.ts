import {
  Shared,
  type Batch,
  type BatchView,
  type Mesh,
  type Run,
  type Surface,
} from 'gamespace/adapters/stage';
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DetachedBindMode,
  DynamicDrawUsage,
  FloatType,
  InstancedBufferAttribute,
  InstancedMesh,
  RGBAFormat,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
  type Object3D,
} from 'three';
import type { Look } from './material.ts';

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

function createGeometry({ positions, normals, indices, uvs, colors, skin }: Mesh): BufferGeometry {
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const add = (name: string, values: Float32Array | Uint16Array | undefined, size: number): unknown =>
    values && geometry.setAttribute(name, new BufferAttribute(values, size));
  add('position', positions, 3);
  add('normal', normals, 3);
  add('uv', uvs, 2);
  add('color', colors, 4);
  add('skinIndex', skin?.joints, 4);
  add('skinWeight', skin?.weights, 4);
  return geometry;
}

function reshape({ attributes }: BufferGeometry): void {
  attributes.position.needsUpdate = attributes.normal.needsUpdate = true;
}

/** A skeleton with no bones, whose texture is the stage's array itself. */
function createSkeleton(joints: Float32Array): Skeleton {
  const boneTexture = new DataTexture(joints, joints.length / 4, 1, RGBAFormat, FloatType);
  boneTexture.needsUpdate = true;
  return Object.assign(new Skeleton(), { boneTexture, update() {} });
}

/** Returns the backend's `createBatch`. */
export function batchMaker(root: Object3D, looks: Shared<Surface, Look>): (batch: Batch) => BatchView {
  const geometries = new Shared(createGeometry, (geometry) => geometry.dispose());
  const skeletons = new Shared(createSkeleton, (skeleton) => skeleton.dispose());

  function show(object: InstancedMesh | SkinnedMesh, surface: Surface): void {
    Object.assign(object, looks.take(surface));
    object.castShadow = surface.castsShadow;
    object.receiveShadow = surface.shading !== 'unlit';
    object.matrixAutoUpdate = object.frustumCulled = false;
    // The renderer sorts by this sphere, and would otherwise measure it over every instance or vertex.
    object.boundingSphere = new Sphere(new Vector3(), Infinity);
    root.add(object);
  }

  function instanced(batch: Batch): BatchView {
    const { mesh, surface } = batch;
    const matrices = new InstancedBufferAttribute(batch.matrices, 16).setUsage(DynamicDrawUsage);
    // `instanceColor` has no alpha, but `color` may have, and may be per instance.
    const colors =
      surface.colorsFrom === 'copies'
        ? new InstancedBufferAttribute(batch.colors, 4).setUsage(DynamicDrawUsage)
        : undefined;
    const geometry = colors ? createGeometry(mesh).setAttribute('color', colors) : geometries.take(mesh);
    const object = new InstancedMesh(geometry, [], 0);
    object.instanceMatrix = matrices;
    show(object, surface);
    return {
      update(changed, colorsChanged) {
        object.count = batch.count;
        object.renderOrder = batch.order;
        if (changed.length === 0) return;
        upload(matrices, changed);
        if (colors && colorsChanged) upload(colors, changed);
      },
      reshape: () => reshape(geometry),
      dispose() {
        object.removeFromParent().dispose();
        if (colors) geometry.dispose();
        else geometries.release(mesh);
        looks.release(surface);
      },
    };
  }

  function skinned(batch: Batch, joints: Float32Array): BatchView {
    const { mesh, surface } = batch;
    const object = new SkinnedMesh(geometries.take(mesh), []);
    object.bindMode = DetachedBindMode;
    object.skeleton = skeletons.take(joints);
    // Measuring it or casting a ray at it would look for bones.
    object.boundingBox = new Box3();
    object.raycast = () => {};
    show(object, surface);
    return {
      update() {
        object.renderOrder = batch.order;
        object.skeleton.boneTexture!.needsUpdate = true;
      },
      reshape: () => reshape(object.geometry),
      dispose() {
        object.removeFromParent();
        skeletons.release(joints);
        geometries.release(mesh);
        looks.release(surface);
      },
    };
  }

  return (batch) => (batch.joints ? skinned(batch, batch.joints) : instanced(batch));
}
