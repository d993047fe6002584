import { fillPose, type NativeObjects } from 'gamespace/adapters/stage';
import { Group, Raycaster, type Camera, type Object3D } from 'three';

/** `root` holds what the adapter made. Sprites need the camera in order to be struck. */
export function nativeObjects(
  scene: Object3D,
  root: Object3D,
  cameraInUse: () => Camera,
): NativeObjects<Object3D> {
  const raycaster = new Raycaster();
  return {
    getPose: ({ position, quaternion, scale }, pose) => fillPose(pose, position, quaternion, scale),
    setPose(object, pose) {
      const { quaternion } = object;
      object.position.set(pose[0], pose[1], pose[2]);
      // Setting a quaternion works out the Euler angles too, which costs more than all the rest.
      if (
        quaternion.x !== pose[3] ||
        quaternion.y !== pose[4] ||
        quaternion.z !== pose[5] ||
        quaternion.w !== pose[6]
      ) {
        quaternion.set(pose[3], pose[4], pose[5], pose[6]);
      }
      object.scale.set(pose[7], pose[8], pose[9]);
      if (!object.matrixAutoUpdate) object.updateMatrix();
    },
    parentMatrix({ parent }) {
      if (parent === null || parent === scene || parent === root) return undefined;
      parent.updateWorldMatrix(true, false);
      return parent.matrixWorld.elements;
    },
    parentOf: (object) => object.parent ?? undefined,
    setVisible: (object, isVisible) => (object.visible = isVisible),
    named() {
      const found: [string, Object3D][] = [];
      // GLTFLoader rewrites names such as "Door.L", and keeps the original in userData.
      const note = (object: Object3D): number =>
        found.push([(object.userData.name as string | undefined) ?? object.name, object]);
      for (const top of scene.children) if (top !== root) top.traverse(note);
      return found;
    },
    strike(object, origin, direction) {
      raycaster.ray.origin.copy(origin);
      raycaster.ray.direction.copy(direction);
      raycaster.camera = cameraInUse();
      object.updateWorldMatrix(true, true);
      return raycaster.intersectObject(object).at(0)?.distance;
    },
    create(name) {
      const object = Object.assign(new Group(), { name });
      root.add(object);
      return object;
    },
    destroy: (object) => object.removeFromParent(),
  };
}
