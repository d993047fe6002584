import assert from 'node:assert/strict';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { component, createSpace, defineGame, system } from 'gamespace';
import { babylonAdapter } from 'gamespace/adapters/babylon';
import { playcanvasAdapter } from 'gamespace/adapters/playcanvas';
import { threeAdapter } from 'gamespace/adapters/three';
import { Transform } from 'gamespace/scene';
import * as pc from 'playcanvas';
import * as THREE from 'three';
import { nullApp } from '../../../adapters/null-engines.ts';
import { twoSpaces } from '../gamespace/spaces.js';

// Both sides move some entities, and bring an engine's objects in line with all of them, up to the
// point where each object has its position and rotation. The engine's own frame is not included.

const set = (object, x, y, z, qx, qy, qz, qw) => {
  object.position.set(x, y, z);
  (object.quaternion ?? object.rotationQuaternion).set(qx, qy, qz, qw);
};

const ENGINES = {
  three() {
    const scene = new THREE.Scene();
    return {
      adapt: (space) => threeAdapter(space, { scene }),
      create: () => scene.add(new THREE.Mesh()).children.at(-1),
      set,
    };
  },
  babylon() {
    Logger.LogLevels = Logger.ErrorLogLevel;
    const scene = Object.assign(new Scene(new NullEngine()), { useRightHandedSystem: true });
    const create = () =>
      Object.assign(new TransformNode('', scene), { rotationQuaternion: new Quaternion() });
    return { adapt: (space) => babylonAdapter(space, { scene }), create, set };
  },
  playcanvas() {
    const app = nullApp();
    return {
      adapt: (space) => playcanvasAdapter(space, { app }),
      create: () => new pc.Entity('', app).reparent(app.root) ?? app.root.children.at(-1),
      set(object, x, y, z, qx, qy, qz, qw) {
        object.setLocalPosition(x, y, z);
        object.setLocalRotation(qx, qy, qz, qw);
      },
    };
  },
};

function move(position, rotation, slots, tick) {
  const [sin, cos] = [Math.sin(tick / 100), Math.cos(tick / 100)];
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    position.x[slot] += 0.25;
    position.z[slot] -= 0.5;
    rotation.y[slot] = sin;
    rotation.w[slot] = cos;
  }
}

const checker = (objects, stride) => (done) =>
  objects.forEach((object, index) =>
    assert.equal((object.localPosition ?? object.position).x, index % stride === 0 ? done.runs / 4 : 0),
  );

export function bound({ engine, count, stride }) {
  const { adapt, create } = ENGINES[engine]();
  const Moving = component('Moving');
  const rule = system('move', ({ world, tick }) => {
    const { slots, write } = world.columns(Moving, Transform);
    const { position, rotation } = write(Transform, 'position', 'rotation');
    move(position, rotation, slots, tick);
  });
  const setup = ({ world }) => {
    for (let index = 0; index < count; index++) world.spawn(Transform(), index % stride === 0 && Moving());
  };
  const space = createSpace(defineGame({ name: 'bench', version: 1, model: [Moving], setup, rules: [rule] }));
  const adapter = adapt(space);
  const objects = Array.from({ length: count }, create);
  space.world.query(Transform).forEach((entity, index) => adapter.bind(entity, objects[index]));
  const run = () => {
    space.step();
    adapter.frame();
  };
  return { run, stir: twoSpaces([], { count: 100 }).stir, check: checker(objects, stride) };
}

/** The same state in plain arrays, with no transactions and no tracking, and a loop that sets every object. */
export function byHand({ engine, count, stride }) {
  const { create, set: setPose } = ENGINES[engine]();
  const columns = (keys) =>
    Object.fromEntries([...keys].map((key) => [key, new Float32Array(count).fill(key === 'w')]));
  const [position, rotation] = [columns('xyz'), columns('xyzw')];
  const movers = Int32Array.from({ length: count / stride }, (_, index) => index * stride);
  const objects = Array.from({ length: count }, create);
  let tick = 0;
  const run = () => {
    move(position, rotation, movers, ++tick);
    for (let at = 0; at < count; at++) {
      setPose(
        objects[at],
        position.x[at],
        position.y[at],
        position.z[at],
        rotation.x[at],
        rotation.y[at],
        rotation.z[at],
        rotation.w[at],
      );
    }
  };
  return { run, stir() {}, check: checker(objects, stride) };
}
