import '@babylonjs/core/Meshes/thinInstanceMesh.js';

export { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
export { DirectionalLight } from '@babylonjs/core/Lights/directionalLight.js';
export { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
export { PBRMaterial } from '@babylonjs/core/Materials/PBR/pbrMaterial.js';
export { Color3, Color4 } from '@babylonjs/core/Maths/math.color.js';
export { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
export { Mesh } from '@babylonjs/core/Meshes/mesh.js';
export { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
export { Scene } from '@babylonjs/core/scene.js';
