import { fieldOfView, viewpointFrom, type Viewpoint } from 'gamespace/adapters/stage';
import { MathUtils, OrthographicCamera, PerspectiveCamera } from 'three';

export type ThreeCamera = PerspectiveCamera | OrthographicCamera;

/** three has a class for each projection, so the game's camera is whichever of two is in use. */
export class GameCamera {
  private readonly perspective = new PerspectiveCamera();
  private readonly orthographic = new OrthographicCamera();
  active: ThreeCamera = this.perspective;

  show(viewpoint: Viewpoint): void {
    const { position, rotation, halfWidth, halfHeight, near, far } = viewpoint;
    const camera = viewpoint.orthographic
      ? Object.assign(this.orthographic, {
          left: -halfWidth,
          right: halfWidth,
          top: halfHeight,
          bottom: -halfHeight,
          near,
          far,
        })
      : Object.assign(this.perspective, {
          fov: MathUtils.radToDeg(fieldOfView(viewpoint)),
          aspect: halfWidth / halfHeight,
          near,
          far,
        });
    camera.position.copy(position);
    camera.quaternion.copy(rotation);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.active = camera;
  }
}

export function readViewpoint(camera: ThreeCamera): Viewpoint {
  camera.updateWorldMatrix(true, false);
  return viewpointFrom(
    camera.matrixWorld.elements,
    camera.projectionMatrix.elements,
    camera.near,
    camera.far,
  );
}
