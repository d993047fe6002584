import { plugin, system } from 'gamespace';
import { animate, Animation } from 'gamespace/scene';
import { Gesture, Villager, visitor, Walk } from '../model.ts';

/** How fast the walk must play for the feet to keep up with the ground. */
const PACE = 1.7;

const actOut = system('act-out', (context) => {
  const { world, input, time, dt } = context;
  const { x, z } = input(Walk);
  if (x === 0 && z === 0) animate(context, visitor, 'idle');
  else animate(context, visitor, 'walk', { speed: PACE });

  for (const villager of world.query(Villager)) {
    const gesture = world.tryGet(villager, Gesture);
    if (gesture === undefined) {
      if (!world.get(villager, Animation).loop) animate(context, villager, 'idle');
    } else if (time - gesture.since < dt / 2 || world.get(villager, Animation).clip !== gesture.name) {
      animate(context, villager, gesture.name, { loop: false });
    }
  }
});

export const gestures = plugin({
  name: 'gestures',
  setup(context) {
    // Each starts at a different point, or they would all blink at once.
    for (const person of [visitor, ...context.world.query(Villager)])
      animate(context, person, 'idle', { offset: context.random.between(0, 4) });
  },
  rules: [actOut],
});
