import { child, createMirror, follow, Parent } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Camera, Hidden, Light, lookAt, Selectable, Shape, Transform } from 'gamespace/scene';
import { describe, expect, test } from 'vitest';
import { nullEngines } from './null-engines.ts';
import { near, Poke, sandbox } from './sandbox.ts';

const KINDS = ['box', 'sphere', 'cylinder', 'cone', 'capsule', 'plane'];
const at = (x, y = 0, z = 0) => Transform({ position: { x, y, z } });

describe.each(nullEngines)('%s on its null device', (_, start) => {
  function staged(change) {
    const game = sandbox();
    const engine = start(game.space);
    const act = (next) => {
      const result = game.act(next);
      engine.adapter.frame();
      engine.render();
      return result;
    };
    const positions = () =>
      engine
        .batches()
        .flat()
        .map(({ matrix }) => matrix.slice(12, 15));
    return { ...game, ...engine, act, positions, made: act(change) };
  }

  test('like shapes share one instance buffer, each with its own colour', () => {
    const { batches } = staged((world) => {
      for (let index = 0; index < 300; index++)
        world.spawn(Shape({ color: index % 2 ? '#f00' : '#0000ff' }), at(index));
    });
    expect(batches()).toHaveLength(1);
    expect(batches()[0]).toHaveLength(300);
    for (const { matrix, color } of batches()[0])
      expect(color).toEqual(matrix[12] % 2 ? [1, 0, 0, 1] : [0, 0, 1, 1]);
  });

  test('each kind of shape has a buffer of its own', () => {
    const { batches } = staged((world) => KINDS.forEach((kind) => world.spawn(Shape({ kind }))));
    expect(batches().map((copies) => copies.length)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('an entity with nothing to show adds nothing to the engine', () => {
    const { act, objectCount } = staged(() => {});
    const before = objectCount();
    act((world) => world.spawnMany(100, at(1)));
    expect(objectCount()).toBe(before);
  });

  test('a child is drawn where its turned parent puts it, and hides with it', () => {
    const { act, made, positions } = staged((world) =>
      world.spawn(
        Transform({ position: { x: 100 }, rotation: quat.fromAngles({ yaw: Math.PI / 2 }) }),
        child(Shape(), at(1)),
      ),
    );
    expect(positions()).toEqual(near([[100, 0, -1]]));
    act((world) => world.add(made, Hidden()));
    expect(positions()).toEqual([]);
    act((world) => world.remove(made, Hidden));
    expect(positions()).toEqual(near([[100, 0, -1]]));
  });

  test('opacity reaches the engine', () => {
    const { act, made, batches } = staged((world) => world.spawn(Shape({ color: '#fff', opacity: 0.25 })));
    expect(
      batches()
        .flat()
        .map(({ color }) => color),
    ).toEqual([[1, 1, 1, 0.25]]);
    act((world) => world.set(made, Shape, { opacity: 1 }));
    expect(
      batches()
        .flat()
        .map(({ color }) => color),
    ).toEqual([[1, 1, 1, 1]]);
  });

  test('a directional light shines along its −Z', () => {
    const { act, made, lightDirections } = staged((world) =>
      world.spawn(Light({ kind: 'directional' }), Transform(lookAt(vec3.of(0, 3, 4), vec3.zero))),
    );
    expect(lightDirections()).toEqual(near([[0, -0.6, -0.8]]));
    act((world) => world.despawn(made));
    expect(lightDirections()).toEqual([]);
  });

  test.each(['perspective', 'orthographic'])(
    "the engine's %s camera puts things where the stage picks them",
    (projection) => {
      const spot = vec3.of(1.5, 0.5, -1);
      const { adapter, made, project, act, pokes } = staged((world) => {
        world.spawn(
          Camera({ projection }),
          Transform(lookAt(vec3.of(3, 4, 9), vec3.zero, vec3.of(0.3, 1, 0))),
        );
        return world.spawn(
          Shape({ kind: 'sphere' }),
          Transform({ position: spot }),
          Selectable({ label: 'ball', send: Poke({ what: 'ball' }) }),
        );
      });
      const [x, y] = project(spot);
      const point = { x: (x + 1) / 2, y: (1 - y) / 2 };
      expect(adapter.locate(made)).toEqual(near(point));
      expect(adapter.click(point)).toBe(made);
      act();
      expect(pokes).toMatchObject([{ type: 'Poke', payload: { what: 'ball' }, status: 'accepted' }]);
    },
  );

  test('removing one of two objects that share a material leaves the other intact', () => {
    const { act, made, batches } = staged((world) => [
      world.spawn(Shape(), at(1)),
      world.spawn(Shape({ kind: 'cone', color: '#0f0' }), at(2)),
    ]);
    act((world) => world.despawn(made[0]));
    expect(batches()).toMatchObject([[{ color: [0, 1, 0, 1] }]]);
  });

  test('a thousand spawns and despawns, and then disposal, leave nothing behind', () => {
    const { act, adapter, objectCount, emptyCount } = staged(() => {});
    const before = objectCount();
    for (let cycle = 0; cycle < 1000; cycle++) {
      const shape = Shape({ kind: KINDS[cycle % 6], opacity: cycle % 5 ? 1 : 0.5 });
      const root = act((world) =>
        world.spawn(shape, child(shape, cycle % 100 === 0 && Light({ kind: 'directional' }))),
      );
      act((world) => world.despawn(root));
    }
    expect(objectCount()).toBe(before);
    act((world) =>
      world.spawn(Shape(), Light(), Parent({ entity: world.spawn(Light({ kind: 'directional' })) })),
    );
    adapter.dispose();
    expect(objectCount()).toBe(emptyCount);
  });

  test('a mirror is shown like the space that it follows', () => {
    const { space, act } = sandbox();
    const mirror = createMirror(space.game);
    const { adapter, batches } = start(mirror);
    follow(space).subscribe((changes) => mirror.apply(changes));
    act((world) => world.spawn(Shape(), at(7)));
    adapter.frame();
    expect(
      batches()
        .flat()
        .map(({ matrix }) => matrix[12]),
    ).toEqual([7]);
  });
});
