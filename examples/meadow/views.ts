import * as z from 'zod';
import { named, on, plugin, state, system, type World } from 'gamespace';
import { Camera, FirstPerson, Follow, Orbit, Transform } from 'gamespace/scene';
import { ChooseView, VIEWS, walker, type View } from './model.ts';

const EYE_HEIGHT = 1.4;

export const Viewing = state('Viewing', z.object({ view: z.enum(VIEWS).default('orbit') }));

/** Each view has a camera of its own name. */
function show(world: World, view: View): void {
  world.set(Viewing, { view });
  for (const each of VIEWS) world.set(named(each), Camera, { priority: Number(each === view) });
}

/** As a child of the walker the camera would also turn, and turning it is the player's job. */
const carryEyes = system('carry-eyes', ({ world }) => {
  const { x, z } = world.get(walker, Transform).position;
  world.set(named('first-person'), Transform, { position: { x, y: EYE_HEIGHT, z } });
});

export const views = plugin({
  name: 'views',
  model: [Viewing],
  setup({ world }) {
    world.spawn(
      named('orbit'),
      Camera({ fov: 40, minAspect: 1.3, near: 0.5 }),
      Transform({ position: { y: 0.2 } }),
      Orbit({ distance: 21, minDistance: 6, maxDistance: 26, elevation: 24, minElevation: 12 }),
    );
    world.spawn(
      named('follow'),
      Camera({ near: 0.5 }),
      Follow({ target: walker, offset: { y: 3, z: 6 }, aim: { y: 1 } }),
    );
    // All that is nearer than this is the walker's own head.
    world.spawn(named('first-person'), Camera({ fov: 60, near: 0.45 }), FirstPerson(), Transform());
    show(world, 'orbit');
  },
  rules: [on(ChooseView, ({ world }, { view }) => show(world, view)), carryEyes],
});
