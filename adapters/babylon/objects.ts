import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import { fillPose, type NativeObjects } from 'gamespace/adapters/stage';
import type { TransformNode } from './kit.ts';
import type { Site } from './site.ts';

export function nativeObjects({ kit, scene, root }: Site): NativeObjects<TransformNode> {
  const turn = new kit.Quaternion();
  return {
    leftHanded: !scene.useRightHandedSystem,
    getPose({ position, rotation, rotationQuaternion, scaling }, pose) {
      fillPose(
        pose,
        position,
        rotationQuaternion ?? kit.Quaternion.FromEulerVectorToRef(rotation, turn),
        scaling,
      );
    },
    setPose(object, pose) {
      object.position.set(pose[0], pose[1], pose[2]);
      (object.rotationQuaternion ?? turn).set(pose[3], pose[4], pose[5], pose[6]);
      // Giving an object a quaternion would switch off its `rotation`, which the game's own code may set.
      if (object.rotationQuaternion === null) turn.toEulerAnglesToRef(object.rotation);
      object.scaling.set(pose[7], pose[8], pose[9]);
    },
    parentMatrix: ({ parent }) => parent?.computeWorldMatrix(true).m,
    parentOf: (object) => (object.parent as TransformNode | null) ?? undefined,
    setVisible: (object, isVisible) => object.setEnabled(isVisible),
    named: () =>
      [...scene.transformNodes, ...scene.meshes]
        .filter((object) => object !== root && !object.isDescendantOf(root))
        .map((object) => [object.name, object] as const),
    strike(object, origin, direction) {
      const ray = new kit.Ray(
        new kit.Vector3(origin.x, origin.y, origin.z),
        new kit.Vector3(direction.x, direction.y, direction.z),
      );
      const meshes = [object, ...object.getChildMeshes()].filter(
        (node): node is AbstractMesh => 'subMeshes' in node && node.isEnabled(),
      );
      for (const mesh of meshes) mesh.computeWorldMatrix(true);
      return ray.intersectsMeshes(meshes).at(0)?.distance;
    },
    create: (name) =>
      Object.assign(new kit.TransformNode(name, scene), { rotationQuaternion: new kit.Quaternion() }),
    destroy: (object) => object.dispose(),
  };
}
