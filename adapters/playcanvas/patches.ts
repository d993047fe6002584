/** A change to one of PlayCanvas's GLSL chunks, for our materials alone. */
export interface Patch {
  readonly chunk: string;
  readonly find: string | RegExp;
  readonly put: string;
}

/** The uniform that holds the game's ambient light, where the scene's is not ours to set. */
export const AMBIENT_UNIFORM = 'gamespace_ambient';

const VIEW_MATRIX = `
  #ifndef VIEWMATRIX
  #define VIEWMATRIX
  uniform mat4 matrix_view;
  #endif`;

export const LIGHT_PATCHES: readonly Patch[] = [
  // An instance's normals are turned by its plain matrix, which is wrong once it is stretched.
  {
    chunk: 'normalCoreVS',
    find: /return mat3\(modelMatrix\[0\][^;]*;/,
    put: `
      #ifdef INSTANCING
      for (int axis = 0; axis < 3; axis++) modelMatrix[axis].xyz /= dot(modelMatrix[axis].xyz, modelMatrix[axis].xyz);
      #endif
      $&`,
  },
  {
    chunk: 'normalMapPS',
    find: /normalMap = mix\([^;]*material_bumpiness\);/,
    put: 'normalMap.xy *= material_bumpiness;',
  },
  {
    chunk: 'falloffInvSquaredPS',
    find: /1\.0 \/ \(sqrDist \+ 1\.0\);([^]*)falloff \*= 16\.0;/,
    put: '1.0 / max(sqrDist, 0.01);$1',
  },
  // Even ambient light shows the base colour, so it is added before metals lose theirs.
  { chunk: 'ambientPS', find: 'dDiffuseLight += light_globalAmbient;', put: '' },
  {
    chunk: 'litForwardBackendPS',
    find: /void evaluateBackend\(\) \{([^]*?#endif)/,
    put: `uniform vec3 ${AMBIENT_UNIFORM};
      void evaluateBackend() {$1
      vec3 evenLight = ${AMBIENT_UNIFORM};
      #if LIT_AMBIENT_SOURCE == CONSTANT
      evenLight += light_globalAmbient;
      #endif
      #ifdef LIT_AO
      evenLight *= litArgs_ao;
      #endif
      litArgs_emission += litArgs_albedo * evenLight;`,
  },
  // The slope bias is enough, and this one grows with the depth of the shadow map.
  {
    chunk: 'lightFunctionShadowPS',
    find: /(saturate\(positionInShadowSpace\.z\)) - 0\.0001/,
    put: '$1 - 0.000002',
  },
  // A point light has no slope bias, and its offset along the normal is too small for all but steep surfaces.
  {
    chunk: 'clusteredLightShadowsPS',
    find: 'clamp(1.0 - dot(normal, -lightDirNorm), 0.0, 1.0) * distScale',
    put: 'distScale',
  },
];

/** glTF's own reflectance. */
export const PBR_PATCHES: readonly Patch[] = [
  // In PlayCanvas's units a light is already divided by π.
  {
    chunk: 'lightSpecularGGXPS',
    find: /alpha \* alpha;([^]*)return D \* G;/,
    put: 'alpha;$1return PI * D * G;',
  },
  { chunk: 'metalnessModulatePS', find: 'albedo * (1.0 - metalness)', put: '$& * 0.96' },
  // Lights are reflected in full at a grazing angle. Reflections of the surroundings stay as they are.
  {
    chunk: 'fresnelSchlickPS',
    find: /$/,
    put: `
      vec3 getLightFresnel(float cosTheta, float gloss, vec3 specularity) {
        return mix(specularity, vec3(1.0), pow5(1.0 - saturate(cosTheta)));
      }`,
  },
  { chunk: 'lightFunctionLightPS', find: /\bgetFresnel\(/g, put: 'getLightFresnel(' },
  { chunk: 'clusteredLightPS', find: /\bgetFresnel\(/g, put: 'getLightFresnel(' },
  // Under an orthographic camera, highlights are seen along one direction.
  {
    chunk: 'viewDirPS',
    find: /(void getViewDir\(\) \{[^}]*)\}/,
    put: `${VIEW_MATRIX}
      uniform mat4 matrix_projection;
      $1if (matrix_projection[3][3] == 1.0) dViewDirW = vec3(matrix_view[0][2], matrix_view[1][2], matrix_view[2][2]);
      }`,
  },
];

/** Fog goes by depth under any camera, and is mixed into the finished colour. */
export const FOG_PATCHES: readonly Patch[] = [
  {
    chunk: 'fogPS',
    find: /^([^]*)gl_FragCoord\.z \/ gl_FragCoord\.w/,
    put: `${VIEW_MATRIX}$1-(matrix_view * vec4(vPositionW, 1.0)).z`,
  },
  {
    chunk: 'endPS',
    find: /gl_FragColor\.rgb = addFog\(gl_FragColor\.rgb\);([^]*)/,
    put: `$1
      #if (FOG != NONE)
      gl_FragColor.rgb = mix(gammaCorrectOutput(toneMap(fog_color)), min(gl_FragColor.rgb, 1.0), getFogFactor());
      #endif`,
  },
];
