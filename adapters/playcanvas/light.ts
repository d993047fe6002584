import { SHADOW_OFFSET, type LightState, type LightView } from 'gamespace/adapters/stage';
import { Entity, LIGHTFALLOFF_INVERSESQUARED, math, type AppBase, type BoundingBox } from 'playcanvas';
import { gammaColor } from './color.ts';

/** As a share of the distance to the light: two texels, when four lights share the default atlas. */
const POINT_NORMAL_OFFSET = 0.012;

/** A directional light's shadow map is as deep as `reach`, which it widens to suit. */
export function createLight(app: AppBase, root: Entity, first: LightState, reach: BoundingBox): LightView {
  const { kind, shadows } = first;
  const entity = new Entity('gamespace light', app);
  entity.addComponent('light', {
    type: kind === 'point' ? 'omni' : kind,
    falloffMode: LIGHTFALLOFF_INVERSESQUARED,
    castShadows: shadows,
    shadowResolution: first.shadowMapSize,
    // PlayCanvas makes a polygon offset of ten times this.
    shadowBias: kind === 'point' ? 0 : SHADOW_OFFSET.slope / 10,
    normalOffsetBias: kind === 'point' ? POINT_NORMAL_OFFSET : 0,
  });
  root.addChild(entity);
  const light = entity.light!;
  // Clustered lighting narrows every cone by 1%.
  const degrees = math.RAD_TO_DEG / (app.scene.clusteredLightingEnabled ? 0.99 : 1);
  return {
    update({ color, position, rotation, range, innerAngle, outerAngle, shadowDistance, shadowBounds }) {
      light.color = gammaColor(color);
      entity.setLocalPosition(position.x, position.y, position.z);
      entity.setLocalRotation(rotation.x, rotation.y, rotation.z, rotation.w);
      // Its lights shine along −Y.
      entity.rotateLocal(90, 0, 0);
      light.range = range;
      light.innerConeAngle = innerAngle * degrees;
      light.outerConeAngle = outerAngle * degrees;
      if (kind !== 'directional' || !shadows) return;
      light.shadowDistance = shadowDistance;
      const size = Math.max(reach.halfExtents.x, 4 * shadowBounds.radius);
      reach.halfExtents.set(size, size, size);
    },
    dispose: () => entity.destroy(),
  };
}
