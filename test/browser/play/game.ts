import * as z from 'zod';
import { command, defineGame, entityRef, input, Name, named, on, state, system } from 'gamespace';
import { Background, Camera, Light, Selectable, Shape, Transform } from 'gamespace/scene';

export const Taps = state('Taps', z.object({ names: z.array(z.string()).default([]) }));
export const Fault = state('Fault', z.object({ on: z.boolean().default(false) }));
export const Tap = command('Tap', z.object({ name: z.string() }));
export const Break = command('Break', z.object({}));
export const Fill = command('Fill', z.object({ count: z.int() }));
export const Remove = command('Remove', z.object({ target: entityRef() }));
export const Hold = input('Hold', z.object({ down: z.boolean().default(false) }));

const KINDS = ['box', 'sphere', 'cylinder', 'cone', 'capsule', 'plane'];

const target = (name, position, shape) => [
  Name({ name }),
  Transform({ position }),
  Shape(shape),
  Selectable({ label: name, send: Tap({ name }) }),
];

/**
 * A red box in the middle, a green ball that overlaps its right edge and a yellow cone to its left,
 * on blue. The only light is directional, so a picture with no lights has a black box.
 */
export const game = defineGame({
  name: 'targets',
  version: 1,
  model: [Taps, Fault, Hold],
  setup({ world }) {
    world.edit(Background).color = '#0000ff';
    world.spawn(Camera(), Transform({ position: { z: 5 } }));
    world.spawn(Light({ kind: 'directional' }));
    world.spawn(...target('box', {}, { color: '#ff0000', size: { x: 2, y: 2 } }));
    world.spawn(...target('ball', { x: 1, z: 1 }, { kind: 'sphere', color: '#00ff00' }));
    world.spawn(...target('cone', { x: -2 }, { kind: 'cone', color: '#ffff00' }));
    world.spawn(Name({ name: 'mover' }), Transform({ position: { y: 2 } }), Shape({ size: { y: 0.2 } }));
  },
  rules: [
    on(Tap, ({ world }, { name }) => void world.edit(Taps).names.push(name)),
    on(Break, ({ world }) => void (world.edit(Fault).on = true)),
    on(Remove, ({ world }, { target }) => world.despawn(target)),
    on(Fill, ({ world }, { count }) => {
      for (const entity of world.query(Shape)) if (!world.has(entity, Name)) world.despawn(entity);
      for (let index = 0; index < count; index++) {
        const shape = { kind: KINDS[index % KINDS.length], opacity: index % 4 === 0 ? 0.5 : 1 };
        world.spawn(Transform({ position: { y: -2, z: -50 } }), Shape(shape));
      }
    }),
    system('move', ({ world, tick }) => {
      if (world.get(Fault).on) throw new Error('the rule broke');
      world.edit(named('mover'), Transform).position.x = (tick % 60) / 30 - 1;
    }),
  ],
});
