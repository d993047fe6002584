import type { Skeleton } from './kit.ts';
import type { Site } from './site.ts';

const FLOAT = 1;

export interface Skin {
  readonly skeleton: Skeleton;
  /** Whether the joints have changed since a render took them. */
  isStale: boolean;
  dispose(): void;
}

/** A skeleton with no bones, which hands Babylon the stage's array in place of the one that it would work out. */
export function createSkin({ kit, scene }: Site, joints: Float32Array): Skin {
  const skeleton = new kit.Skeleton('gamespace skin', `gamespace ${scene.getUniqueId()}`, scene);
  const [width, nearest] = [joints.length / 4, kit.Texture.NEAREST_NEAREST];
  const texture = skeleton.isUsingTextureForMatrices
    ? kit.RawTexture.CreateRGBATexture(joints, width, 1, scene, false, false, nearest, FLOAT)
    : null;
  const skin: Skin = {
    skeleton,
    isStale: false,
    dispose() {
      texture?.dispose();
      skeleton.dispose();
    },
  };
  skeleton._textureWidth = width;
  skeleton.getTransformMatrices = () => joints;
  skeleton.getTransformMatrixTexture = () => texture;
  skeleton.prepare = () => {
    if (skin.isStale) texture?.update(joints);
    skin.isStale = false;
  };
  return skin;
}
