import { ShaderChunk, type WebGLProgramParametersWithUniforms } from 'three';

/** A change to one of three's fragment shader chunks, for our materials alone. */
export interface Patch {
  readonly chunk: keyof typeof ShaderChunk;
  readonly find: string | RegExp;
  readonly put: string;
}

/** A point light's samples are all at one distance, so they cut into a flat surface where no slope lifts them off it. */
export const SHADOW_PATCHES: readonly Patch[] = [
  { chunk: 'shadowmap_pars_fragment', find: 'lightDistance = length( lightToPosition )', put: '$& * 0.994' },
];

/** glTF's own reflectance, with no added bounces, and ambient light that shows the base colour. */
export const PBR_PATCHES: readonly Patch[] = [
  { chunk: 'lights_physical_fragment', find: 'material.roughness += geometryRoughness;', put: '' },
  { chunk: 'lights_physical_pars_fragment', find: ' * material.multiScatteringCompensation;', put: ';' },
  { chunk: 'lights_pars_begin', find: 'irradiance = ambientLightColor;', put: 'irradiance = vec3( 0.0 );' },
  {
    chunk: 'aomap_fragment',
    find: /#endif\s*$/,
    put: `#else
      float ambientOcclusion = 1.0;
      #endif
      reflectedLight.indirectDiffuse += ambientLightColor * BRDF_Lambert( diffuseColor.rgb ) * ambientOcclusion;`,
  },
];

/** Fog that thickens evenly, over a colour that is no brighter than the screen. */
export const FOG_PATCHES: readonly Patch[] = [
  {
    chunk: 'fog_fragment',
    find: 'smoothstep( fogNear, fogFar, vFogDepth );',
    put: `saturate( ( vFogDepth - fogNear ) / ( fogFar - fogNear ) );
      gl_FragColor.rgb = min( gl_FragColor.rgb, 1.0 );`,
  },
];

export function applyPatches(shader: WebGLProgramParametersWithUniforms, patches: readonly Patch[]): void {
  for (const { chunk, find, put } of patches) {
    const patched = ShaderChunk[chunk].replace(find, put);
    shader.fragmentShader = shader.fragmentShader.replace(`#include <${chunk}>`, () => patched);
  }
}
