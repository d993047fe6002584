/** A change to the fragment shader of Babylon's PBR material, for our materials alone. It finds one statement. */
export interface Patch {
  readonly find: RegExp;
  readonly put: string;
}

export const LIGHT_PATCHES: readonly Patch[] = [
  // Point and spot lights stop getting brighter at 10 cm, and a spot light's edge is a smoothstep.
  {
    find: /lightDistanceFalloff=1\.0\/maxEps\(lightDistanceSquared\);/,
    put: 'lightDistanceFalloff=1.0/max(lightDistanceSquared,0.01);',
  },
  { find: /\bfalloff\*=falloff;/, put: 'falloff=smoothstep(0.0,1.0,falloff);' },
  // A hemispheric light is ambient light: it makes no highlight, reaches metals, and is occluded.
  { find: /reflectivityOutParams reflectivityOut;/, put: '$&vec3 ambientBase=vec3(0.0);' },
  {
    find: /info\.diffuse=(computeHemisphericDiffuseLighting\([^;]*;)/g,
    put: 'ambientBase+=$1info.diffuse=vec3(0.0);preInfo.attenuation=0.0;',
  },
  { find: /finalAmbient\*=surfaceAlbedo\.rgb;/, put: '$&finalAmbient+=ambientBase*baseColor;' },
  // A point light's map holds distances, which a polygon offset cannot move. The third argument is a texel's angle.
  {
    find: /(computeShadowWithPoissonSamplingCube\()vPositionW,([^,]*),([^,]*),([^,]*),/g,
    put: '$1vPositionW+geometricNormalW*(3.0*$4*distance(vPositionW,$2)),$2,$3,$4,',
  },
];

/** Under an orthographic camera, highlights are seen along one direction. It needs the scene's uniform buffer. */
export const VIEW_PATCHES: readonly Patch[] = [
  {
    find: /vec3 viewDirectionW=normalize\(vEyePosition\.xyz-vPositionW\);/,
    put: `$&if (projection[3][3]==1.0) {
      vec3 axis=vec3(view[0][2],view[1][2],view[2][2]);
      viewDirectionW=faceforward(axis,-viewDirectionW,axis);
    }`,
  },
];

/** Fog goes by depth and not distance, and is mixed into the finished colour unless a post-process finishes it. */
export const FOG_PATCHES: readonly Patch[] = [
  { find: /length\(vFogDistance\)/, put: 'abs(vFogDistance.z)' },
  { find: /fog=toLinearSpace\(fog\);/, put: 'float clarity=fog;fog=1.0;' },
  {
    find: /finalColor\.a\*=visibility;/,
    put: `$&
      #if defined(FOG) && defined(IMAGEPROCESSINGPOSTPROCESS)
      finalColor.rgb=mix(vFogColor,finalColor.rgb,clarity);
      #elif defined(FOG)
      finalColor.rgb=mix(toGammaSpace(vFogColor),finalColor.rgb,clarity);
      #endif`,
  },
];
