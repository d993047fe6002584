import { quat, radians, vec3, type Vec3 } from 'gamespace/math';
import { Light, lookAt, Material, Shape, Transform } from 'gamespace/scene';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import { lit } from '../picture.ts';
import { at, CLAY, flat, floor, RED } from '../props.ts';
import { lookingDown } from '../studio.ts';

/** How much of a point light at some height reaches the floor, some way from its foot. */
export function fromPoint(height: number, across: number, range: number): number {
  const distance = Math.hypot(height, across);
  const fading = Math.max(1 - (distance / range) ** 4, 0) ** 2;
  return (fading / Math.max(distance ** 2, 0.01)) * (height / distance);
}

/** A directional light that shines at the origin from somewhere. */
export function sun(from: Vec3, light: Parameters<typeof Light>[0] = {}) {
  return [Light({ kind: 'directional', ...light }), Transform(lookAt(from, vec3.zero))] as const;
}

export const lightCases: readonly ConformanceCase[] = [
  conformanceCase('ambient lights add up, and leave unlit objects alone', ['lighting'], (studio) => {
    studio.act(({ world }) => [world.spawn(floor()), world.spawn(...flat(RED), at(2, 1, 0))]);
    studio.draw().expect(0, 0, '#000000').expect(2, 0, RED);
    const [first] = studio.act(({ world }) =>
      [0.5, 0.2].map((intensity) => world.spawn(Light({ intensity }))),
    );
    studio.draw().expect(0, 0, lit(CLAY, 0.7)).expect(2, 0, RED);
    studio.act(({ world }) => world.despawn(first));
    studio.draw().expect(0, 0, lit(CLAY, 0.2));
  }),

  conformanceCase('a directional light goes by the cosine, and keeps its colour', ['lighting'], (studio) => {
    studio.act(({ world }) => world.spawn(floor()));
    const light = studio.act(({ world }) => world.spawn(...sun(vec3.of(3, 4, 0), { intensity: 0.5 })));
    studio.draw().expect(1, 1, lit(CLAY, 0.4));
    studio.act(({ world }) => world.set(light, Light, { intensity: 1.5, color: '#00ff00' }));
    studio.draw().expect(1, 1, [0, lit(CLAY, 1.2)[1], 0]);
  }),

  conformanceCase(
    'stretched, mirrored and upturned objects are lit on the right side',
    ['lighting'],
    (studio) => {
      studio.act(({ world }) => {
        world.spawn(...sun(vec3.of(3, 4, 0)));
        for (const x of [-1, 1]) {
          const shape = Shape({ kind: 'sphere', color: CLAY, size: { x: 6, y: 2, z: 2 } });
          world.spawn(shape, Transform({ position: { z: x * 1.5 - 1 }, scale: { x } }));
        }
        const upturned = Transform({ position: { z: 3 }, rotation: quat.fromAngles({ roll: Math.PI }) });
        world.spawn(Shape({ kind: 'plane', color: CLAY }), upturned);
      });
      const picture = studio.draw().expect(0, 3, lit(CLAY, 0.8));
      for (const x of [-2, 2]) {
        const normal = vec3.normalize(vec3.of(x / 9, Math.sqrt(1 - (x / 3) ** 2), 0));
        for (const z of [-2.5, 0.5]) picture.expect(x, z, lit(CLAY, 0.6 * normal.x + 0.8 * normal.y), 4);
      }
    },
  ),

  conformanceCase(
    'a point light falls off with the square of distance, to nothing at its range',
    ['lighting'],
    (studio) => {
      studio.act(({ world }) => world.spawn(floor()));
      const light = studio.act(({ world }) =>
        world.spawn(Light({ kind: 'point', intensity: 2, range: 4 }), at(1, 1.5, -1)),
      );
      studio.draw().expectEverywhere((x, z) => lit(CLAY, 2 * fromPoint(1.5, Math.hypot(x - 1, z + 1), 4)));
      studio.act(({ world }) => {
        world.set(light, Light, { intensity: 0.01 });
        world.set(light, Transform, { position: { x: 0, y: 0.05, z: 0 } });
      });
      studio.draw().expectEverywhere((x, z) => lit(CLAY, 0.01 * fromPoint(0.05, Math.hypot(x, z), 4)));
    },
  ),

  conformanceCase("a spot light's edge is a smoothstep", ['lighting'], (studio) => {
    studio.act(({ world }) => {
      world.spawn(floor());
      world.spawn(Light({ kind: 'spot', intensity: 12, angle: 40, softness: 0.5 }), lookingDown(0, 4, 1));
    });
    const [outer, inner] = [40, 20].map((degrees) => Math.cos(radians(degrees)));
    studio.draw().expectEverywhere((x, z) => {
      const across = Math.hypot(x, z - 1);
      const share = Math.min(Math.max((4 / Math.hypot(4, across) - outer) / (inner - outer), 0), 1);
      return lit(CLAY, 12 * fromPoint(4, across, 20) * share * share * (3 - 2 * share));
    }, 3);
  }),

  conformanceCase('eight lights and the ambient light all count', ['lighting'], (studio) => {
    const spots = [-3, -1, 1, 3].flatMap((x) => [-2, 2].map((z) => [x, z]));
    studio.act(({ world }) => {
      world.spawn(floor());
      for (const [x, z] of spots) world.spawn(Light({ kind: 'point', intensity: 0.5 }), at(x, 1, z));
      world.spawn(Light({ intensity: 0.1 }));
    });
    const lightAt = (x: number, z: number): number =>
      spots.reduce((sum, spot) => sum + 0.5 * fromPoint(1, Math.hypot(x - spot[0], z - spot[1]), 20), 0.1);
    studio.draw().expectEverywhere((x, z) => lit(CLAY, lightAt(x, z)));
  }),

  conformanceCase('an emissive surface shows in the dark', ['lighting'], (studio) => {
    studio.act(({ world }) => world.spawn(floor(), Material({ emissive: RED })));
    studio.draw().expect(0, 0, RED);
  }),
];
