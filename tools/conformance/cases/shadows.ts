import { vec3 } from 'gamespace/math';
import { Animation, Light, lookAt, Material, Model, Shape, Transform } from 'gamespace/scene';
import { imageFile, tile } from '../art.ts';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import { lit } from '../picture.ts';
import { at, CLAY, floor, spawnMesh } from '../props.ts';
import type { Studio } from '../studio.ts';
import { fromPoint, sun } from './lights.ts';
import { stretcher } from './models.ts';

const AMBIENT = 0.1;
const LAMP = vec3.of(-4, 4, 0);
const [SHADED, SUNLIT] = [lit(CLAY, AMBIENT), lit(CLAY, AMBIENT + Math.SQRT1_2)];

/** Under this sun, a shadow falls as far to the right as its object is high. */
function sunnyFloor(studio: Studio): void {
  studio.act(({ world }) => {
    world.spawn(floor());
    world.spawn(Light({ intensity: AMBIENT }));
    world.spawn(...sun(LAMP, { shadows: true, shadowDistance: 12 }));
  });
}

function blockCase(kind: 'directional' | 'point' | 'spot'): ConformanceCase {
  return conformanceCase(
    `a ${kind} light's shadow has no specks and lets no light in`,
    ['lighting', 'shadows'],
    (studio) => {
      const intensity = kind === 'directional' ? 1 : 16;
      studio.act(({ world }) => {
        world.spawn(floor());
        world.spawn(Shape({ color: CLAY, size: { z: 2 } }), at(0, 0.5, 0));
        world.spawn(Light({ intensity: AMBIENT }));
        const light = Light({ kind, intensity, shadows: true, shadowDistance: 12, angle: 65, softness: 0 });
        world.spawn(light, Transform(lookAt(LAMP, vec3.zero)));
      });
      const end = kind === 'directional' ? 1.5 : 2;
      studio.draw().expectEverywhere((x, z) => {
        if (x > 0.55 && x < end - 0.2 && Math.abs(z) < 0.85) return SHADED;
        const isOnTop = Math.abs(x) < 0.45 && Math.abs(z) < 0.9;
        if (!isOnTop && x > -0.7 && x < end + 0.2 && Math.abs(z) < 1.55) return undefined;
        if (kind === 'directional') return SUNLIT;
        const toPoint = vec3.normalize(vec3.subtract(vec3.of(x, 0, z), LAMP));
        if (kind === 'spot' && vec3.dot(toPoint, vec3.normalize(LAMP)) > -0.5) return undefined;
        return lit(CLAY, AMBIENT + intensity * fromPoint(isOnTop ? 3 : 4, Math.hypot(x - LAMP.x, z), 20));
      }, 3);
    },
  );
}

export const shadowCases: readonly ConformanceCase[] = [
  ...(['directional', 'point', 'spot'] as const).map(blockCase),

  conformanceCase(
    'shadows follow their objects, from out of view too, and can be turned off',
    ['lighting', 'shadows'],
    (studio) => {
      sunnyFloor(studio);
      const box = studio.act(({ world }) => world.spawn(Shape(), at(-3, 2, 2)));
      studio.draw().expect(-1, 2, SHADED);
      studio.act(({ world }) => world.set(box, Transform, { position: { x: -18, y: 20, z: -2 } }));
      studio.draw().expect(-1, 2, SUNLIT).expect(2, -2, SHADED);
      studio.act(({ world }) => world.add(box, Material({ castsShadow: false })));
      studio.draw().expect(2, -2, SUNLIT);
    },
  ),

  conformanceCase(
    'light passes through the holes of a cut-out',
    ['lighting', 'shadows', 'textures'],
    async (studio) => {
      sunnyFloor(studio);
      const image = await imageFile(16, (_, y) => [255, 255, 255, y < 8 ? 255 : 0]);
      const mesh = tile({ unlit: true, maps: { color: { image } }, fields: { alphaMode: 'MASK' } });
      spawnMesh(studio, 'stencil', mesh, 2, at(-2, 3, 0));
      (await studio.drawLoaded()).expect(1, -0.5, SHADED).expect(1, 0.5, SUNLIT);
    },
  ),

  conformanceCase(
    'a skinned model casts the shadow of its pose',
    ['lighting', 'shadows', 'skinning'],
    async (studio) => {
      sunnyFloor(studio);
      const model = Model({ src: studio.serve('stretcher.glb', stretcher()) });
      studio.act(({ world, gameTick }) =>
        world.spawn(model, Animation({ clip: 'Out', startTick: gameTick }), at(-3, 3, 0)),
      );
      (await studio.drawLoaded()).expect(0, 0, SHADED).expect(2, 0, SUNLIT);
      studio.space.advance({ seconds: 0.5 });
      studio.draw().expect(2, 0, SHADED).expect(3, 0, SUNLIT);
    },
  ),
];
