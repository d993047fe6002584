import * as z from 'zod';
import { Audience, command, defineGame, input, named, on, Parent, state } from 'gamespace';
import { button, Hidden, Panel, slider } from 'gamespace/scene';

export const Volume = state('Volume', z.object({ value: z.number().default(0.2) }));
export const Steer = input('Steer', z.object({ x: z.number().default(0), jump: z.boolean().default(false) }));
export const Say = command('Say', z.object({ word: z.string() }));
const SetVolume = command('SetVolume', z.object({ value: z.number().default(0) }));
export const Show = command('Show', z.object({ name: z.string().default('panel'), panel: z.any() }));
export const Cover = command('Cover', z.object({ by: z.enum(['Hidden', 'Audience', 'despawn', 'nothing']) }));

export const say = (word, options = {}) => button(word, Say({ word }), options);
export const volumeSlider = (value = 0.2) => slider('Volume', { value, step: 0.1, send: SetVolume() });

const board = named('board');

/** A game whose panels are whatever a test tells it to show. It refuses a volume above 0.7. */
export const boardGame = defineGame({
  name: 'board',
  version: 1,
  model: [Volume, Steer],
  setup: ({ world }) => void world.spawn(board),
  rules: [
    on(Say, () => {}),
    on(Show, ({ world }, { name, panel }) => {
      world.add(world.find(named(name)) ?? world.spawn(named(name), Parent({ entity: board })), Panel(panel));
    }),
    on(SetVolume, ({ world, reject }, { value }) => {
      if (value > 0.7) return reject('too-loud');
      world.set(Volume, { value });
      const { items } = world.get(named('panel'), Panel);
      world.set(named('panel'), Panel, {
        items: items.map((item) => (item.kind === 'slider' ? volumeSlider(value) : item)),
      });
    }),
    on(Cover, ({ world }, { by }) => {
      world.remove(board, Hidden, Audience);
      if (by === 'Hidden') world.add(board, Hidden());
      if (by === 'Audience') world.add(board, Audience({ roles: ['teacher'] }));
      if (by === 'despawn') world.despawn(board);
    }),
  ],
});
