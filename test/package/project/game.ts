import * as z from 'zod';
import { command, defineGame, on, state } from 'gamespace';
import { Background, Camera, Light, Selectable, Shape, Transform } from 'gamespace/scene';

export const Count = state('Count', z.object({ total: z.int().default(0) }));
export const Add = command('Add', z.object({ amount: z.int() }));

export const counter = defineGame({
  name: 'counter',
  version: 1,
  model: [Count],
  setup({ world }) {
    world.edit(Background).color = '#0000ff';
    world.spawn(Camera(), Transform({ position: { z: 3 } }));
    world.spawn(Light({ kind: 'directional' }));
    world.spawn(Shape({ color: '#ff0000' }), Selectable({ label: 'box', send: Add({ amount: 1 }) }));
  },
  rules: [on(Add, ({ world }, { amount }) => void (world.edit(Count).total += amount))],
});
