import { named, plugin, prefab } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Selectable, Transform } from 'gamespace/scene';
import { Feelings, Memory, Mood, Obstacle, TalkTo, Temperament, Villager, visitor } from '../model.ts';
import { BENCH, FOUNTAIN, HOUSES, STALL, START, VILLAGERS } from '../village.ts';
import { talking } from './talking.ts';
import { PERSON_RADIUS, walking } from './walking.ts';

const standingAt = prefab(({ x, z }: { x: number; z: number }) =>
  Transform({ position: { x, z }, rotation: quat.facing(vec3.of(0, 0, 1)) }),
);

const villager = prefab(({ name, job, courage, punishment, ...spot }: (typeof VILLAGERS)[number], self) => [
  named(name),
  Villager({ name, job }),
  Temperament({ courage, punishment }),
  Feelings(),
  Mood(),
  Memory(),
  standingAt(spot),
  Obstacle({ radius: PERSON_RADIUS }),
  Selectable({ label: name, send: TalkTo({ villager: self }) }),
]);

/** The whole game but for its looks: who and what is in the square, and all the rules. */
export const villageLife = plugin({
  name: 'village-life',
  setup({ world }) {
    world.spawn(visitor, standingAt(START));
    for (const resident of VILLAGERS) world.spawn(villager(resident));
    world.spawn(standingAt(FOUNTAIN), Obstacle({ radius: FOUNTAIN.radius }));
    for (const { width, depth, ...spot } of [...HOUSES, STALL, BENCH])
      world.spawn(standingAt(spot), Obstacle({ halfWidth: width / 2, halfDepth: depth / 2 }));
  },
  rules: [walking, talking],
});
