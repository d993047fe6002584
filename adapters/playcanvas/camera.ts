import { fieldOfView, toSrgb, viewpointFrom, type Backend, type Viewpoint } from 'gamespace/adapters/stage';
import {
  ASPECT_MANUAL,
  Color,
  Entity,
  FOG_LINEAR,
  FogParams,
  math,
  PROJECTION_ORTHOGRAPHIC,
  PROJECTION_PERSPECTIVE,
  type AppBase,
} from 'playcanvas';

/** Makes a camera for the game to steer. */
export function createCamera(app: AppBase, root: Entity): Backend['ownCamera'] & { entity: Entity } {
  const entity = new Entity('gamespace camera', app);
  entity.addComponent('camera', { aspectRatioMode: ASPECT_MANUAL });
  root.addChild(entity);
  const camera = entity.camera!;
  return {
    entity,
    setViewpoint(viewpoint) {
      const { position, rotation, halfWidth, halfHeight } = viewpoint;
      entity.setLocalPosition(position.x, position.y, position.z);
      entity.setLocalRotation(rotation.x, rotation.y, rotation.z, rotation.w);
      camera.projection = viewpoint.orthographic ? PROJECTION_ORTHOGRAPHIC : PROJECTION_PERSPECTIVE;
      camera.fov = fieldOfView(viewpoint) * math.RAD_TO_DEG;
      camera.orthoHeight = halfHeight;
      camera.aspectRatio = halfWidth / halfHeight;
      [camera.nearClip, camera.farClip] = [viewpoint.near, viewpoint.far];
    },
    setBackground(color) {
      camera.clearColor = new Color(...toSrgb(color));
    },
    setFog(fog) {
      const color = fog && new Color(...toSrgb(fog.color));
      camera.fog = fog
        ? Object.assign(new FogParams(), { type: FOG_LINEAR, color, start: fog.near, end: fog.far })
        : null;
    },
  };
}

export function readViewpoint(entity: Entity): Viewpoint {
  const { projectionMatrix, nearClip, farClip } = entity.camera!;
  return viewpointFrom(entity.getWorldTransform().data, projectionMatrix.data, nearClip, farClip);
}
