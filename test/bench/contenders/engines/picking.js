import assert from 'node:assert/strict';
import { createSpace, defineGame } from 'gamespace';
import { threeAdapter } from 'gamespace/adapters/three';
import { Camera, Shape, Transform } from 'gamespace/scene';
import * as THREE from 'three';
import { twoSpaces } from '../gamespace/spaces.js';

// A block of boxes, ten deep and in no order, seen head on. Each pick is aimed at another column.

const DEPTH = 10;
const sideOf = (count) => Math.round(Math.sqrt(count / DEPTH));

function placeOf(index, count) {
  const [side, cell] = [sideOf(count), (index * 7919) % count];
  const column = Math.floor(cell / DEPTH);
  return {
    x: 2 * (column % side) - side + 1,
    y: 2 * Math.floor(column / side) - side + 1,
    z: -2 * (cell % DEPTH),
  };
}

/** `pick` takes a point from −1 to 1 each way, and returns the position of the box that it finds. */
function picking(count, pick, stir) {
  let [runs, right] = [0, 0];
  return {
    run() {
      const { x, y } = placeOf(runs++ * 13, count);
      const found = pick((x + 0.1) / sideOf(count), (y + 0.2) / sideOf(count));
      if (found.x === x && found.y === y && found.z === 0) right++;
    },
    stir,
    check: (done) => assert.equal(right, done.runs),
  };
}

export function gamespace({ count }) {
  const places = new Map();
  const setup = ({ world }) => {
    world.spawn(
      Camera({ projection: 'orthographic', height: 2 * sideOf(count) }),
      Transform({ position: { z: 9 } }),
    );
    for (let index = 0; index < count; index++) {
      const position = placeOf(index, count);
      places.set(world.spawn(Shape(), Transform({ position })), position);
    }
  };
  const adapter = threeAdapter(createSpace(defineGame({ name: 'bench', version: 1, setup })), {
    scene: new THREE.Scene(),
    aspect: 1,
  });
  const pick = (x, y) => places.get(adapter.pick({ x: (x + 1) / 2, y: (1 - y) / 2 }).entity);
  return picking(count, pick, twoSpaces([], { count: 100 }).stir);
}

export function raycaster({ count, instanced }) {
  const side = sideOf(count);
  const [geometry, material, caster] = [
    new THREE.BoxGeometry(),
    new THREE.MeshBasicMaterial(),
    new THREE.Raycaster(),
  ];
  const camera = new THREE.OrthographicCamera(-side, side, side, -side).translateZ(9);
  const places = Array.from({ length: count }, (_, index) => placeOf(index, count));
  const objects = instanced
    ? [new THREE.InstancedMesh(geometry, material, count)]
    : places.map(() => new THREE.Mesh(geometry, material));
  places.forEach(({ x, y, z }, index) => {
    if (instanced) objects[0].setMatrixAt(index, new THREE.Matrix4().makeTranslation(x, y, z));
    else objects[index].position.set(x, y, z);
  });
  for (const object of [camera, ...objects]) object.updateMatrixWorld();
  const pick = (x, y) => {
    caster.setFromCamera({ x, y }, camera);
    const [{ object, instanceId }] = caster.intersectObjects(objects, false);
    return instanced ? places[instanceId] : object.position;
  };
  return picking(count, pick, () => {});
}
