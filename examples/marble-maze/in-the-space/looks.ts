import { derive, plugin } from 'gamespace';
import { vec3 } from 'gamespace/math';
import { Background, Camera, Light, lookAt, Material, Shape, Transform } from 'gamespace/scene';
import { COLORS, DEPTH, MARBLE_RADIUS, squaresOf, WIDTH } from '../layout.ts';
import { marble, placeOf, Spot } from '../partly-moved/quest.ts';

const SPOT_SHAPES = {
  gem: { kind: 'box', size: vec3.of(0.3, 0.3, 0.3) },
  hole: { kind: 'cylinder', size: vec3.of(0.7, 0.04, 0.7) },
  goal: { kind: 'cylinder', size: vec3.of(0.9, 0.04, 0.9) },
} as const;

/** The tangled game's scene, as data that any engine can draw. */
export const looks = plugin({
  name: 'looks',
  setup({ world }) {
    world.set(Background, { color: COLORS.sky });
    world.spawn(Camera({ fov: 46, minAspect: 1.2 }), Transform(lookAt(vec3.of(0, 12, 5), vec3.zero)));
    world.spawn(Light({ kind: 'ambient', intensity: 0.5 }));
    world.spawn(
      Light({ kind: 'directional', intensity: 0.6, shadows: true, shadowDistance: 18 }),
      Transform(lookAt(vec3.of(3, 8, 4), vec3.zero)),
    );
    world.spawn(Shape({ kind: 'plane', size: vec3.of(WIDTH, 1, DEPTH), color: COLORS.floor }));
    for (const square of squaresOf('#')) {
      world.spawn(
        Shape({ size: vec3.of(1, 0.5, 1), color: COLORS.wall }),
        Transform({ position: placeOf(square, 0.25) }),
      );
    }
    const size = vec3.scale(vec3.of(2, 2, 2), MARBLE_RADIUS);
    world.add(
      marble,
      Shape({ kind: 'sphere', size, color: COLORS.marble }),
      Material({ shading: 'pbr', roughness: 0.3 }),
    );
  },
  rules: [derive(Spot, Shape, ({ kind }) => ({ ...SPOT_SHAPES[kind], color: COLORS[kind] }))],
});
