import * as z from 'zod';
import { command, createSpace, defineGame, entityRef, every, follow, on, system } from 'gamespace';
import { quat, sin } from 'gamespace/math';
import { Shape, Transform } from 'gamespace/scene';

const Pop = command('Pop', z.object({ target: entityRef() }));

export const game = defineGame({
  name: 'portable',
  version: 1,
  rules: [
    every('release', { ticks: 5 }, ({ world, random, after }) => {
      const target = world.spawn(Shape(), Transform({ position: { x: random.between(-3, 3) } }));
      after({ seconds: 0.5 }, Pop({ target }));
    }),
    system('sway', ({ world, time }) => {
      for (const entity of world.query(Transform)) {
        const transform = world.edit(entity, Transform);
        transform.position.y += sin(time);
        transform.rotation = quat.fromAngles({ yaw: time });
      }
    }),
    on(Pop, ({ world }, { target }) => world.despawn(target)),
  ],
});

/** Plays two seconds, with a restore half way, and tells of every change. */
export function playThrough(onChanges = () => {}) {
  const space = createSpace(game, { seed: 7 });
  follow(space).subscribe(onChanges);
  space.advance({ seconds: 1 });
  space.restore(space.snapshot());
  space.advance({ seconds: 1 });
  return space;
}
