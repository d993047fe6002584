import fc from 'fast-check';
import { Audience, child, Parent } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import {
  Background,
  Camera,
  Hidden,
  isShown,
  Light,
  Selectable,
  Shape,
  teleport,
  Transform,
  worldTransform,
} from 'gamespace/scene';
import { describe, expect, test } from 'vitest';
import { recorded } from './recording-backend.ts';
import { near, Poke } from './sandbox.ts';

const at = (x, y = 0, z = 0) => Transform({ position: { x, y, z } });
const xs = (drawn) => drawn().map(({ position }) => position[0]);
const CENTRE = { x: 0.5, y: 0.5 };

describe('interpolation', () => {
  test('a frame between two ticks shows a pose between them, and then the last one', () => {
    const { show, adapter, drawn } = recorded();
    const box = show((world) => world.spawn(Shape(), at(0)));
    show(
      (world) =>
        world.set(box, Transform, { position: { x: 8 }, rotation: quat.fromAngles({ roll: Math.PI / 2 }) }),
      0.25,
    );
    expect(xs(drawn)).toEqual([2]);
    adapter.frame(0.5);
    expect(drawn()[0].matrix.slice(0, 2)).toEqual(near([Math.SQRT1_2, Math.SQRT1_2]));
    show(undefined, 0.1);
    expect(xs(drawn)).toEqual([8]);
  });

  test('a turn takes the shorter way, whichever sign its quaternion has', () => {
    const { show, drawn } = recorded();
    const box = show((world) => world.spawn(Shape(), at(0)));
    show((world) => world.set(box, Transform, { rotation: { w: -1 } }), 0.5);
    expect(drawn()[0].matrix.slice(0, 3)).toEqual([1, 0, 0]);
  });

  test('a spawn, a teleport, a new parent and a restore show no position on the way', () => {
    const { show, space, adapter, drawn } = recorded();
    const box = show((world) => world.spawn(Shape(), at(5)), 0.5);
    expect(xs(drawn)).toEqual([5]);
    const snapshot = space.snapshot();
    show((world) => teleport(world, box, { position: vec3.of(50, 0, 0) }), 0.5);
    expect(xs(drawn)).toEqual([50]);
    show((world) => world.add(box, Parent({ entity: world.spawn(at(50)) }), at(0)), 0.5);
    expect(xs(drawn)).toEqual([50]);
    space.restore(snapshot);
    adapter.frame(0.5);
    expect(xs(drawn)).toEqual([5]);
  });

  test('an entity in a reused slot does not slide in from the last one there', () => {
    const { show, drawn } = recorded();
    const first = show((world) => world.spawn(Shape(), at(-9)));
    show((world) => [world.despawn(first), world.spawn(Shape(), at(9))], 0.5);
    expect(xs(drawn)).toEqual([9]);
  });
});

describe('cost', () => {
  test('a scene at rest makes no call to the engine', () => {
    const { show, calls } = recorded();
    show((world) => [
      world.spawnMany(100, Shape()),
      world.spawn(Shape({ opacity: 0.5 })),
      world.spawn(Light({ kind: 'directional' }), Camera()),
    ]);
    show();
    calls.length = 0;
    for (const fraction of [0.1, 0.7]) show(undefined, fraction);
    expect(calls).toEqual([]);
  });

  test('moving the first and last of many uploads little, and no colours', () => {
    const { show, calls } = recorded();
    const boxes = show((world) => world.spawnMany(10_000, Shape(), at(0)));
    calls.length = 0;
    show((world) =>
      [boxes[0], boxes.at(-1)].forEach((box) => world.set(box, Transform, { position: { x: 1 } })),
    );
    expect(calls).toEqual([{ call: 'update', copies: 48, colorsChanged: false }]);
  });

  test('changing one component sends nothing about another to the engine', () => {
    const { show, calls } = recorded();
    const lamp = show((world) => world.spawn(Shape(), Light({ kind: 'directional' }), Camera()));
    calls.length = 0;
    show((world) => world.set(lamp, Shape, { color: '#123456' }));
    expect(calls.splice(0).map(({ call }) => call)).toEqual(['update']);
    show((world) => world.set(lamp, Light, { intensity: 2 }));
    expect(calls.map(({ call }) => call)).toEqual(['light']);
  });

  test('despawning the root of a deep hierarchy releases each engine object exactly once', () => {
    const { show, calls, views, lights, drawn } = recorded();
    const root = show((world) => {
      const top = world.spawn(Light({ kind: 'directional' }));
      for (let depth = 0, entity = top; depth < 20_000; depth++) {
        entity = world.spawn(Parent({ entity }), at(1), Shape({ kind: depth % 2 ? 'box' : 'cone' }));
      }
      return top;
    });
    expect(Math.max(...xs(drawn))).toBe(20_000);
    calls.length = 0;
    show((world) => world.despawn(root));
    expect(calls.map(({ call }) => call)).toEqual(['dispose', 'dispose', 'dispose']);
    expect(views.size + lights.size).toBe(0);
  });
});

describe('drawing', () => {
  /** Positive if the triangles face outwards once the matrix has been applied. */
  function signedVolume({ mesh: { positions, indices }, matrix: m }) {
    const corner = (index) => {
      const [x, y, z] = positions.subarray(indices[index] * 3);
      return vec3.of(
        m[0] * x + m[4] * y + m[8] * z,
        m[1] * x + m[5] * y + m[9] * z,
        m[2] * x + m[6] * y + m[10] * z,
      );
    };
    let volume = 0;
    for (let index = 0; index < indices.length; index += 3)
      volume += vec3.dot(corner(index), vec3.cross(corner(index + 1), corner(index + 2))) / 6;
    return volume;
  }

  test.each([
    ['box', 1],
    ['sphere', Math.PI / 6],
    ['cylinder', Math.PI / 4],
    ['cone', Math.PI / 12],
    ['capsule', Math.PI / 4 + Math.PI / 6],
  ])('a %s is a closed solid of the right size, and is not inside out when mirrored', (kind, volume) => {
    const { show, drawn } = recorded();
    show((world) => {
      world.spawn(Shape({ kind }));
      world.spawn(Shape({ kind }), Transform({ scale: { x: -1 } }));
      world.spawn(Transform({ scale: { y: -1 } }), child(Shape({ kind, size: { z: -1 } })));
    });
    expect(drawn().map((copy) => signedVolume(copy) / volume)).toEqual(near([0.985, 0.985, 0.985], 1));
  });

  test('translucent things are drawn from back to front, and again when the camera turns', () => {
    const { show, drawn } = recorded();
    const camera = show((world) => {
      [2, -3, 5, 0].forEach((z, index) =>
        world.spawn(Shape({ kind: index < 3 ? 'box' : 'cone', opacity: 0.5 }), at(0, 0, z)),
      );
      return world.spawn(Camera(), at(0, 0, 20));
    });
    expect(drawn().map(({ position }) => position[2])).toEqual([-3, 0, 2, 5]);
    show((world) =>
      world.set(camera, Transform, { position: { z: -20 }, rotation: quat.fromAngles({ yaw: Math.PI }) }),
    );
    expect(drawn().map(({ position }) => position[2])).toEqual([5, 2, 0, -3]);
  });

  test('thousands of mixed translucent things take a bounded number of draws', () => {
    const { show, drawn, views } = recorded();
    show((world) => {
      for (let z = 0; z < 3000; z++)
        world.spawn(Shape({ kind: z % 2 ? 'box' : 'cone', opacity: 0.5 }), at(0, 0, -z));
    });
    expect(drawn()).toHaveLength(3000);
    expect(views.size).toBeLessThan(140);
  });

  test('what is for another audience is not shown, cameras included', () => {
    const { show, drawn, seen } = recorded();
    show((world) => {
      world.spawn(
        Audience({ roles: ['therapist'] }),
        child(Shape(), at(1)),
        child(Camera({ priority: 9 }), at(1)),
      );
      world.spawn(Audience({ players: ['local'] }), child(Shape(), at(2)), child(Camera(), at(2)));
    });
    expect(xs(drawn)).toEqual([2]);
    expect(seen.viewpoint.position.x).toBe(2);
  });

  test('ambient lights add up, and the background follows its state', () => {
    const { show, seen } = recorded();
    show((world) => {
      world.spawn(Light({ color: '#f00', intensity: 0.5 }));
      world.spawn(Light({ intensity: 0.25 }));
      world.spawn(Light(), Hidden());
      world.set(Background, { color: '#00ff00' });
    });
    expect(seen).toMatchObject({ ambient: [0.75, 0.25, 0.25], background: [0, 1, 0] });
  });

  test('a narrow screen keeps the sides of the view when the camera asks for that', () => {
    const { show, seen } = recorded({}, { aspect: 0.5 });
    show((world) => world.spawn(Camera({ projection: 'orthographic', height: 10, minAspect: 2 })));
    expect(seen.viewpoint).toMatchObject({ halfWidth: 10, halfHeight: 20 });
  });

  test('after any changes, the engine has exactly what the world shows', () => {
    const actions = [
      (world, _, __, n) =>
        world.spawn(Shape({ kind: n % 2 ? 'box' : 'cone', opacity: n % 3 ? 1 : 0.5 }), at(n)),
      (world, entity, _, n) => world.spawn(Parent({ entity }), Shape(), at(0, n)),
      (world, entity) => world.despawn(entity),
      (world, entity, _, n) =>
        world.set(entity, Transform, { position: { z: n }, rotation: quat.fromAngles({ yaw: n }) }),
      (world, entity, _, n) =>
        world.set(entity, Transform, { scale: n % 2 ? vec3.of(-1, -1, -1) : vec3.of(1, 1, 1) }),
      (world, entity, _, n) =>
        world.set(entity, Shape, { opacity: n % 4 ? 1 : 0.25, kind: n % 2 ? 'box' : 'cone' }),
      (world, entity, _, n) => world.remove(entity, [Shape, Transform, Parent, Hidden][n % 4]),
      (world, entity) => world.add(entity, Hidden()),
      (world, entity, other) =>
        world.children(entity).length === 0 &&
        entity !== other &&
        world.add(entity, Parent({ entity: other })),
      (world, _, __, n) => world.spawnMany(n * 4, Shape(), at(n)),
    ];
    const action = fc.tuple(fc.nat(actions.length - 1), fc.nat(), fc.nat(), fc.nat(12));
    const tick = fc.record({
      steps: fc.array(action, { maxLength: 6 }),
      draws: fc.boolean(),
      restores: fc.nat(14),
    });
    const key = (numbers) => numbers.map((value) => Math.round(value * 20 + 0.123) + 0).join();

    fc.assert(
      fc.property(fc.array(tick, { minLength: 5, maxLength: 25 }), (ticks) => {
        const { space, act, adapter, drawn, calls } = recorded();
        const snapshots = [space.snapshot()];
        for (const { steps, draws, restores } of ticks) {
          act((world) => {
            for (const [which, a, b, n] of steps) {
              const all = world.query();
              actions[all.length > 0 ? which : 0](world, all[a % all.length], all[b % all.length], n);
            }
          });
          snapshots.push(space.snapshot());
          if (restores === 0) space.restore(snapshots[snapshots.length >> 1]);
          if (!draws) continue;
          adapter.frame(0.3);
          adapter.frame(1);
          const { world } = space;
          const expected = world
            .query(Shape)
            .filter((entity) => isShown(world, entity))
            .map((entity) =>
              key([
                ...Object.values(worldTransform(world, entity).position),
                world.get(entity, Shape).opacity,
              ]),
            );
          expect(
            drawn()
              .map(({ position, color }) => key([...position, color[3]]))
              .sort(),
          ).toEqual(expected.sort());
          for (const copy of drawn().slice(0, 8)) expect(signedVolume(copy)).toBeGreaterThan(0);
        }
        expect(calls).not.toContainEqual({ call: 'dispose again' });
      }),
      { seed: 11, numRuns: 150 },
    );
  });
});

describe('picking', () => {
  const selectable = (what, options = {}) => Selectable({ label: what, send: Poke({ what }), ...options });
  const flatView = (world) => world.spawn(Camera({ projection: 'orthographic', height: 2 }), at(0, 0, 10));

  test('a pick follows the outline of a shape, not its box, and gives the point that was hit', () => {
    const { show, adapter } = recorded();
    const ball = show((world) => flatView(world) && world.spawn(Shape({ kind: 'sphere' })));
    expect(adapter.pick(CENTRE)).toEqual({
      entity: ball,
      target: undefined,
      point: near({ x: 0, y: 0, z: 0.5 }),
    });
    expect(adapter.pick({ x: 0.7, y: 0.7 })).toBeUndefined();
  });

  test('a click on a part goes to its selectable ancestor, with the times of the press', () => {
    const { show, adapter, pokes } = recorded();
    const before = performance.now();
    const doll = show((world) => world.spawn(selectable('doll'), child(child(Shape()))));
    expect(adapter.click(CENTRE)).toBe(doll);
    show();
    expect(pokes).toMatchObject([{ payload: { what: 'doll' } }]);
    expect(pokes[0].press.shownAt).toBeGreaterThanOrEqual(before);
    expect(pokes[0].press.at).toBeGreaterThan(pokes[0].press.shownAt);
  });

  test('a wall blocks a click, and glass, a hidden wall or a wall behind the camera does not', () => {
    const { show, adapter } = recorded();
    const [prize, wall] = show((world) => [
      world.spawn(Shape(), selectable('prize')),
      world.spawn(Shape(), at(0, 0, 3)),
    ]);
    expect(adapter.click(CENTRE)).toBeUndefined();
    for (const change of [Shape({ opacity: 0.5 }), [Shape(), at(0, 0, 12)], [at(0, 0, 3), Hidden()]]) {
      show((world) => world.add(wall, change));
      expect(adapter.click(CENTRE)).toBe(prize);
    }
  });

  test('a disabled target sends nothing, and an invisible one is a hit area', () => {
    const { show, adapter } = recorded();
    const pad = show((world) => world.spawn(Shape({ opacity: 0 }), selectable('pad', { enabled: false })));
    expect(adapter.click(CENTRE)).toBeUndefined();
    show((world) => world.set(pad, Selectable, { enabled: true }));
    expect(adapter.click(CENTRE)).toBe(pad);
  });

  test('an instance that moved 100 m under a turned parent, mirrored or squashed flat, is still picked', () => {
    const { show, adapter } = recorded();
    const parent = show(
      (world) =>
        world.spawnMany(50, Shape()) &&
        world.spawn(Transform({ rotation: quat.fromAngles({ yaw: Math.PI / 2 }) })),
    );
    const box = show((world) => world.spawn(Parent({ entity: parent }), Shape(), Transform()));
    show((world) => [
      world.set(box, Transform, { position: { z: 100 } }),
      world.spawn(Camera(), at(100, 0, 5)),
    ]);
    for (const scale of [vec3.of(1, 1, 1), vec3.of(1, -1, 1), vec3.of(0, 1, 1)]) {
      show((world) => world.set(box, Transform, { scale }));
      expect(adapter.pick(CENTRE)?.entity).toBe(box);
    }
  });

  test('a plane is picked from both sides', () => {
    const { show, adapter } = recorded();
    const sheet = show((world) => world.spawn(Shape({ kind: 'plane' })));
    for (const pitch of [1, -1]) {
      show((world) => world.set(sheet, Transform, { rotation: quat.fromAngles({ pitch }) }));
      expect(adapter.pick(CENTRE)?.entity).toBe(sheet);
    }
  });

  test('locate finds a part that is not covered', () => {
    const { show, adapter } = recorded();
    const doll = show((world) => {
      world.spawn(Shape({ size: { x: 1.2, y: 1.2 } }), at(0, 0, 2));
      return world.spawn(
        selectable('doll'),
        Shape(),
        child(Shape({ size: vec3.of(0.5, 0.5, 0.5) }), at(0, 2)),
      );
    });
    expect(adapter.click(adapter.locate(doll))).toBe(doll);
  });
});
