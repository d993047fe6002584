import type { Surface } from 'gamespace/adapters/stage';
import {
  BLEND_NONE,
  BLEND_NORMAL,
  CULLFACE_BACK,
  CULLFACE_NONE,
  SHADERLANGUAGE_GLSL,
  ShaderChunks,
  StandardMaterial,
  type AppBase,
} from 'playcanvas';

/** PlayCanvas turns an instance's normals by its plain matrix, which is wrong once it is stretched. */
const STRETCH_AWARE_NORMALS =
  'mat3(modelMatrix[0].xyz / dot(modelMatrix[0].xyz, modelMatrix[0].xyz), ' +
  'modelMatrix[1].xyz / dot(modelMatrix[1].xyz, modelMatrix[1].xyz), ' +
  'modelMatrix[2].xyz / dot(modelMatrix[2].xyz, modelMatrix[2].xyz))';

export function createMaterial(app: AppBase, { translucent, doubleSided }: Surface): StandardMaterial {
  const material = new StandardMaterial();
  material.cull = doubleSided ? CULLFACE_NONE : CULLFACE_BACK;
  material.twoSidedLighting = doubleSided;
  material.blendType = translucent ? BLEND_NORMAL : BLEND_NONE;
  material.depthWrite = !translucent;

  const normals = ShaderChunks.get(app.graphicsDevice, SHADERLANGUAGE_GLSL).get('normalCoreVS')!;
  material
    .getShaderChunks(SHADERLANGUAGE_GLSL)
    .set('normalCoreVS', normals.replace(/mat3\(modelMatrix\[0\][^;]*/, STRETCH_AWARE_NORMALS));
  material.shaderChunksVersion = '2.24';
  // The material looks for colours in the mesh alone, and ours are in the instance buffer.
  material.onUpdateShader = (options) => {
    options.litOptions.vertexColors = true;
    const channels = { diffuseVertexColorChannel: 'rgb', opacityVertexColorChannel: 'a' };
    return Object.assign(options, channels, { diffuseVertexColor: true, opacityVertexColor: translucent });
  };
  material.update();
  return material;
}
