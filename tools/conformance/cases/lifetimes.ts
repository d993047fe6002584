import { Light, Model, Sprite } from 'gamespace/scene';
import { imageFile } from '../art.ts';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import { check } from '../picture.ts';
import { at, flat, RED } from '../props.ts';
import { SKY, type Studio } from '../studio.ts';
import { stretcher } from './models.ts';

const GPU_OBJECTS = ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'VertexArray'] as const;

/**
 * Throws if some work leaves more WebGL2 objects alive the second time than the first, which may
 * fill an engine's caches. On any other kind of canvas it only runs the work.
 */
async function expectNoGrowth({ canvas }: Studio, work: () => void | Promise<void>): Promise<void> {
  const gl = canvas.getContext('webgl2');
  if (gl === null) return work();
  const alive = new Map<unknown, string>();
  for (const kind of GPU_OBJECTS) {
    const [create, free] = [gl[`create${kind}`].bind(gl), gl[`delete${kind}`].bind(gl)];
    Object.assign(gl, {
      [`create${kind}`]() {
        const made = create();
        alive.set(made, kind);
        return made;
      },
      [`delete${kind}`](made: object) {
        alive.delete(made);
        free(made);
      },
    });
  }
  const count = (kind: string): number => [...alive.values()].filter((each) => each === kind).length;
  try {
    await work();
    const before = GPU_OBJECTS.map(count);
    await work();
    GPU_OBJECTS.forEach((kind, index) =>
      check(
        count(kind) <= before[index],
        `${count(kind) - before[index]} more of WebGL's ${kind} objects are alive`,
      ),
    );
  } finally {
    for (const kind of GPU_OBJECTS)
      for (const verb of ['create', 'delete']) Reflect.deleteProperty(gl, verb + kind);
  }
}

export const lifetimeCases: readonly ConformanceCase[] = [
  conformanceCase('a thousand spawns and despawns leave nothing behind', [], (studio) =>
    expectNoGrowth(studio, () => {
      for (let cycle = 0; cycle < 500; cycle++) {
        const entity = studio.act(({ world }) =>
          world.spawn(...flat(RED, { kind: cycle % 3 ? 'box' : 'cone' })),
        );
        if (cycle % 20 === 0) studio.draw().expect(0, 0, RED);
        else studio.adapter.frame();
        studio.act(({ world }) => world.despawn(entity));
        studio.adapter.frame();
      }
      studio.draw().expectEverywhere(() => SKY);
    }),
  ),

  conformanceCase(
    'textures, skins and shadow maps go with their last users',
    ['textures', 'skinning', 'lighting', 'shadows'],
    async (studio) => {
      const model = Model({ src: studio.serve('stretcher.glb', stretcher()) });
      const sprite = Sprite({ src: studio.serve('white.png', await imageFile(2, () => [255, 255, 255])) });
      await expectNoGrowth(studio, async () => {
        const entities = studio.act(({ world }) => [
          ...[-2, 2].flatMap((z) => [world.spawn(model, at(-2, 0, z)), world.spawn(sprite, at(2, 0, z))]),
          world.spawn(Light({ kind: 'directional', shadows: true })),
        ]);
        await studio.drawLoaded();
        studio.act(({ world }) => entities.splice(0, 2).forEach((entity) => world.despawn(entity)));
        studio.draw().expect(-2, -2, SKY).expect(-2, 2, '#ffffff').expect(2, 2, '#ffffff');
        studio.act(({ world }) => entities.forEach((entity) => world.despawn(entity)));
        studio.draw().expectEverywhere(() => SKY);
      });
    },
  ),
];
