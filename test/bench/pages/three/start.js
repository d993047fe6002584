import * as THREE from 'three';
import { FOV, HEIGHT, SUN, WIDTH } from '../scenes.js';

export function start(canvas, { eye, target }) {
  const renderer = new THREE.WebGLRenderer({ canvas, context: canvas.getContext('webgl2') });
  const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color(0), matrixAutoUpdate: false });
  const camera = new THREE.PerspectiveCamera(FOV, WIDTH / HEIGHT, 0.1, 1000);
  camera.position.set(...eye);
  camera.lookAt(...target);
  const sun = new THREE.DirectionalLight(0xffffff, 0.7 * Math.PI);
  sun.position.set(...SUN);
  scene.add(sun, new THREE.AmbientLight(0xffffff, 0.4 * Math.PI));
  return { renderer, scene, render: () => renderer.render(scene, camera) };
}
