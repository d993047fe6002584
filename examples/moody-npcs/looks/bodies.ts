import * as z from 'zod';
import { child, component, entityRef, Parent, plugin, system } from 'gamespace';
import type { Entity, EntityLike, Part, World } from 'gamespace';
import { vec3 } from 'gamespace/math';
import { Hidden, Transform } from 'gamespace/scene';
import { Mood, MOODS, Villager, visitor, type MoodName } from '../model.ts';
import type { VillagerName } from '../village.ts';
import { EXPRESSIONS, features } from './faces.ts';
import { OUTFITS, type Outfit } from './outfits.ts';
import { at, ball, pair, pill, shade } from './solids.ts';

/** The joints of a person's body, which gestures turn. */
export const Rig = component(
  'Rig',
  z.object({ trunk: entityRef(), head: entityRef(), leftArm: entityRef(), rightArm: entityRef() }),
);

/** The mood that a villager's face is showing, and the entity that holds the shapes of each mood. */
const Face = component(
  'Face',
  z.object({ mood: z.enum(MOODS), expressions: z.record(z.string(), entityRef()) }),
);

function buildBody(world: World, person: EntityLike, outfit: Outfit): Entity {
  const { skin, hair, top, legs, height } = outfit;
  const joint = (parent: EntityLike, ...parts: Part[]): Entity =>
    world.spawn(Parent({ entity: parent }), parts);

  // A person faces −Z, but a body is easier to describe from the front.
  const figure = joint(
    person,
    at([0, 0, 0], { yaw: Math.PI }),
    Transform({ scale: vec3.of(height, height, height) }),
    shade(1.15, 0.95),
  );
  const trunk = joint(
    figure,
    Transform(),
    ball(top, [0.82, 1, 0.7], [0, 0.8, 0]),
    pair((side) => [
      pill(legs, [0.25, 0.55, 0.25], [side * 0.17, 0.3, 0]),
      ball('#5a4236', [0.28, 0.18, 0.4], [side * 0.17, 0.1, 0.06]),
    ]),
    outfit.onBody,
  );
  const [rightArm, leftArm] = [-1, 1].map((side) =>
    joint(
      trunk,
      at([side * 0.36, 1.08, 0.05]),
      pill(top, [0.21, 0.62, 0.21], [0, -0.26, 0]),
      ball(skin, 0.25, [0, -0.6, 0]),
    ),
  );
  const head = joint(trunk, at([0, 1.62, 0]), ball(skin, 1, [0, 0, 0]), features, outfit.onHead);
  world.add(head, ball(hair, [1.06, 1, 1], [0, 0.09, -0.09]));
  world.add(person, Rig({ trunk, head, leftArm, rightArm }));
  return head;
}

const showMoods = system('show-moods', ({ world }) => {
  for (const villager of world.query(Mood, Face)) {
    const { name } = world.get(villager, Mood);
    const { mood, expressions } = world.get(villager, Face);
    if (name === mood) continue;
    world.add(expressions[mood], Hidden());
    world.remove(expressions[name], Hidden);
    world.edit(villager, Face).mood = name;
  }
});

export const bodies = plugin({
  name: 'bodies',
  model: [Rig, Face],
  setup({ world }) {
    world.add(buildBody(world, visitor, OUTFITS.visitor), child(EXPRESSIONS.happy));

    for (const villager of world.query(Villager)) {
      const head = buildBody(world, villager, OUTFITS[world.get(villager, Villager).name as VillagerName]);
      const mood = world.get(villager, Mood).name;
      const expression = (name: MoodName): Entity =>
        world.spawn(Parent({ entity: head }), EXPRESSIONS[name], name !== mood && Hidden());
      const expressions = Object.fromEntries(MOODS.map((name) => [name, expression(name)]));
      world.add(villager, Face({ mood, expressions }));
    }
  },
  rules: [showMoods],
});
