import { fillPose, type NativeObjects } from 'gamespace/adapters/stage';
import { Entity, Mat4, Ray, Vec3, type AppBase, type GraphNode } from 'playcanvas';

/** `root` holds what the adapter made. */
export function nativeObjects(app: AppBase, root: Entity): NativeObjects<Entity> {
  return {
    getPose: (object, pose) =>
      fillPose(pose, object.getLocalPosition(), object.getLocalRotation(), object.getLocalScale()),
    setPose(object, pose) {
      object.setLocalPosition(pose[0], pose[1], pose[2]);
      object.setLocalRotation(pose[3], pose[4], pose[5], pose[6]);
      object.setLocalScale(pose[7], pose[8], pose[9]);
    },
    parentMatrix: ({ parent }) =>
      parent === null || parent === app.root || parent === root ? undefined : parent.getWorldTransform().data,
    parentOf: (object) => (object.parent as Entity | null) ?? undefined,
    setVisible: (object, isVisible) => (object.enabled = isVisible),
    named: () =>
      app.root.children
        .filter((top) => top !== root)
        .flatMap((top) => top.find(() => true))
        .map((node: GraphNode) => [node.name, node as Entity] as const),
    // PlayCanvas has no test against triangles, so each mesh counts as its own box.
    strike(object, origin, direction) {
      const start = new Vec3(origin.x, origin.y, origin.z);
      const distances = object
        .findComponents('render')
        .flatMap(({ meshInstances }) => meshInstances)
        .flatMap(({ mesh, node }) => {
          const toLocal = new Mat4().invert(node.getWorldTransform());
          const along = toLocal.transformVector(new Vec3(direction.x, direction.y, direction.z)).normalize();
          const point = new Vec3();
          const isHit = mesh!.aabb.intersectsRay(new Ray(toLocal.transformPoint(start), along), point);
          return isHit ? [node.getWorldTransform().transformPoint(point).distance(start)] : [];
        });
      return distances.length > 0 ? Math.min(...distances) : undefined;
    },
    create(name) {
      const object = new Entity(name, app);
      root.addChild(object);
      return object;
    },
    destroy: (object) => object.destroy(),
  };
}
