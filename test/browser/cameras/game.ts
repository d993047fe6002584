import * as z from 'zod';
import { command, defineGame, input, named, on, state, system } from 'gamespace';
import {
  Camera,
  FirstPerson,
  Follow,
  Label,
  Light,
  Look,
  Orbit,
  Selectable,
  Shape,
  Transform,
} from 'gamespace/scene';

export const LABELS = { left: 'مرحبا بالعالم', middle: '<b>bold</b>', right: '你好，世界' };

export const Slide = input('Slide', z.object({ x: z.number().default(0) }));
const Poke = command('Poke');
const Settings = state(
  'Settings',
  z.object({ rig: z.enum(['orbit', 'follow', 'first-person']).default('orbit') }),
);
/** What the rules know of where the player is looking. */
const Seen = state('Seen', Look.schema);

/** Three labelled boxes in a row, seen from 8 m away. The middle one can be clicked, and slides. */
export const game = defineGame({
  name: 'cameras',
  version: 1,
  params: Settings,
  model: [Slide, Seen],
  setup({ world }) {
    world.spawn(Light({ kind: 'ambient' }));
    Object.entries(LABELS).forEach(([name, text], at) =>
      world.spawn(
        named(name),
        Transform({ position: { x: 3 * (at - 1) } }),
        Shape({ color: '#803030' }),
        Label({ text }),
      ),
    );
    world.add(named('middle'), Selectable({ label: 'box', send: Poke() }));
    const rigs = {
      orbit: Orbit({ distance: 8, elevation: 0, minDistance: 5 }),
      follow: Follow({ target: named('middle'), offset: { y: 0, z: 8 } }),
      'first-person': [FirstPerson(), Transform({ position: { z: 8 } })],
    };
    world.spawn(Camera(), rigs[world.get(Settings).rig]);
  },
  rules: [
    on(Poke, () => {}),
    system('slide', ({ world, input, dt }) => {
      world.edit(named('middle'), Transform).position.x += 3 * input(Slide).x * dt;
    }),
    system('see', ({ world, input }) => world.set(Seen, input(Look))),
  ],
});
