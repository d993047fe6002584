import { Skin, SkinInstance, type GraphicsDevice } from 'playcanvas';

/** A skin with no bones, which takes its matrices from the stage's array. */
export class JointSkin extends SkinInstance {
  /** Whether the joints have changed since a render took them. */
  isStale = true;
  private readonly joints: Float32Array;

  constructor(device: GraphicsDevice, joints: Float32Array) {
    super(new Skin(device, [], []));
    this.joints = joints;
    this.init(device, joints.length / 16);
  }

  /** The constructor's call, which would make a texture for no bones. */
  override initSkin(): void {}

  override updateMatrices(): void {}

  /** The shader reads the top three rows of each matrix. */
  override updateMatrixPalette(): void {
    if (!this.isStale) return;
    this.isStale = false;
    const { joints, matrixPalette } = this;
    for (let from = 0, to = 0; from < joints.length; from += 16) {
      for (let row = from; row < from + 3; row++) {
        matrixPalette[to++] = joints[row];
        matrixPalette[to++] = joints[row + 4];
        matrixPalette[to++] = joints[row + 8];
        matrixPalette[to++] = joints[row + 12];
      }
    }
    this.boneTexture.upload();
  }
}
