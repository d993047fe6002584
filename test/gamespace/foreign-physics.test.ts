import * as CANNON from 'cannon-es';
import { component, createSpace, defineGame, resource, system } from 'gamespace';
import { Transform } from 'gamespace/scene';
import { expect, test } from 'vitest';

const Ball = component('Ball');
const PARTS = ['position', 'quaternion', 'velocity', 'angularVelocity'];

function create() {
  const physics = new CANNON.World({ gravity: new CANNON.Vec3(0, -9.8, 0) });
  physics.defaultContactMaterial.restitution = 0.6;
  const floor = new CANNON.Body({
    shape: new CANNON.Plane(),
    quaternion: new CANNON.Quaternion().setFromEuler(-Math.PI / 2, 0, 0),
  });
  const balls = [1, 2, 3].map(
    (y) =>
      new CANNON.Body({ mass: 1, shape: new CANNON.Sphere(0.4), position: new CANNON.Vec3(y / 20, y, 0) }),
  );
  for (const body of [floor, ...balls]) physics.addBody(body);
  return { physics, balls };
}

const Physics = resource({
  name: 'Physics',
  create,
  save: ({ balls }) =>
    new Uint8Array(
      new Float64Array(balls.flatMap((ball) => PARTS.flatMap((part) => ball[part].toArray()))).buffer,
    ),
  load(bytes) {
    const [loaded, numbers] = [create(), [...new Float64Array(bytes.buffer)]];
    for (const ball of loaded.balls)
      for (const part of PARTS) ball[part].set(...numbers.splice(0, ball[part].toArray().length));
    return loaded;
  },
});

const fall = system('fall', ({ world, use, dt }) => {
  const { physics, balls } = use(Physics);
  physics.step(dt);
  world.query(Ball).forEach((ball, at) => world.set(ball, Transform, { position: balls[at].position }));
});

const game = defineGame({
  name: 'balls',
  version: 1,
  model: [Ball, Physics],
  setup: ({ world }) => world.spawnMany(3, Ball()),
  rules: [fall],
});

test('a third-party physics library in a resource goes on alike from a snapshot taken in mid-bounce', () => {
  const space = createSpace(game);
  space.advance({ seconds: 0.6 });
  const copy = createSpace(game, { snapshot: space.snapshot() });
  for (const each of [space, copy]) each.advance({ seconds: 5 });
  expect(copy.hash()).toBe(space.hash());
  const heights = space.world.query(Ball).map((ball) => space.world.get(ball, Transform).position.y);
  expect(heights).toEqual([0.4, 0.4, 0.4].map((height) => expect.closeTo(height, 1)));
});
