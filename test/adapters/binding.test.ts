import { command, component, createSpace, entityRef, Join, named, on, Parent, Pause } from 'gamespace';
import BABYLON from 'babylonjs';
import { babylonAdapter } from 'gamespace/adapters/babylon';
import { quat, vec3 } from 'gamespace/math';
import {
  Background,
  Camera,
  EngineOwned,
  Fog,
  Light,
  Hidden,
  Moved,
  Selectable,
  Shape,
  teleport,
  Transform,
  worldTransform,
} from 'gamespace/scene';
import { describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { hostScenes } from './host-scenes.ts';
import { near, Poke, sandbox } from './sandbox.ts';

const Fire = component('Fire', z.object({ heat: z.number().default(1) }));
const Touch = command('Touch', z.object({ a: entityRef(), b: entityRef() }));
const at = (x, y = 0, z = 0) => Transform({ position: { x, y, z } });
const QUARTER = quat.fromAngles({ yaw: Math.PI / 2 });

describe.each(hostScenes)('in a %s scene that a game already has', (_, createHost) => {
  function porting() {
    const [errors, touches] = [[], []];
    const touch = on(Touch, ({ world }, { a, b }) =>
      touches.push({ a, b, x: world.get(a, Transform).position.x }),
    );
    const game = sandbox({}, { model: [Fire] }, [touch]);
    const host = createHost();
    const adapter = host.adapt(game.space, { onError: (error) => errors.push(error.message) });
    const show = (change, fraction) => {
      const result = game.act(change);
      adapter.frame(fraction);
      return result;
    };
    const moves = () => game.pokes.filter(({ type }) => type === Moved.id);
    return {
      ...game,
      ...host,
      adapter,
      show,
      errors,
      touches,
      moves,
      where: (object) => host.pointOn(object, 0, 0, 0),
    };
  }

  test("the game's camera, sky, fog and lights change none of the scene's settings or objects", () => {
    const { space, act } = sandbox();
    const host = createHost();
    const bystander = host.box('bystander');
    host.move(bystander, 1, 2, 3);
    const before = host.settings();
    const adapter = host.adapt(space);
    act((world) => {
      world.set(Background, { color: '#f0f' });
      world.set(Fog, { enabled: true });
      world.spawn(Camera(), Shape(), Light(), at(9));
      world.spawn(Light({ kind: 'directional', shadows: true }));
    });
    adapter.frame();
    expect([host.batchCount(), host.settings()]).toEqual([1, before]);
    adapter.dispose();
    expect([host.batchCount(), host.settings(), host.pointOn(bystander, 0, 0, 0)]).toEqual([
      0,
      before,
      [1, 2, 3],
    ]);
  });

  describe('when the space owns a transform', () => {
    test('the object follows it between ticks, turned the same way, and keeps its own scale', () => {
      const { show, adapter, box, grow, pointOn, where, moves, errors } = porting();
      const [entity, object] = [show((world) => world.spawn(at(0))), box()];
      grow(object, 2);
      const unbind = adapter.bind(entity, object);
      show((world) => world.set(entity, Transform, { position: vec3.of(4, 0, 8) }), 0.25);
      expect(where(object)).toEqual(near([1, 0, 2]));
      show((world) => world.set(entity, Transform, { rotation: QUARTER, scale: vec3.of(3, 3, 3) }));
      expect(pointOn(object, 1, 0, 0)).toEqual(near([4, 0, 2]));
      unbind();
      show((world) => world.set(entity, Transform, { position: vec3.zero }));
      expect(pointOn(object, 1, 0, 0)).toEqual(near([4, 0, 6]));
      expect([moves(), errors]).toEqual([[], []]);
    });

    test('it ends up at the same place in the world, whatever the parents on each side', () => {
      const { show, adapter, box, move, turn, pointOn, errors } = porting();
      const entity = show((world) =>
        world.spawn(
          Parent({ entity: world.spawn(Transform({ position: { z: 5 }, rotation: QUARTER })) }),
          at(2),
        ),
      );
      const shelf = box();
      move(shelf, 7, 1, -3);
      turn(shelf, 0.6);
      const object = box('', shelf);
      adapter.bind(entity, object);
      show();
      show();
      expect([pointOn(object, 1, 0, 0), errors]).toEqual([near([0, 0, 2]), []]);
    });

    test('the object is hidden while its entity is hidden or gone, and is back after a restore or disposal', () => {
      const { show, adapter, box, isVisible, space, where } = porting();
      const [entity, object] = [show((world) => world.spawn(at(3))), box()];
      adapter.bind(entity, object);
      const snapshot = space.snapshot();
      const visibleAfter = (change) => (show(change), isVisible(object));
      expect(visibleAfter((world) => world.add(entity, Hidden(), at(9)))).toBe(false);
      expect(visibleAfter((world) => world.remove(entity, Hidden))).toBe(true);
      expect(visibleAfter((world) => [world.despawn(entity), world.spawn(at(-1))])).toBe(false);
      space.restore(snapshot);
      expect([visibleAfter(), where(object)]).toEqual([true, near([3, 0, 0])]);
      show((world) => world.despawn(entity));
      adapter.dispose();
      expect(isVisible(object)).toBe(true);
    });

    test('an entity with no transform leaves its object where the editor put it', () => {
      const { show, adapter, box, move, where, errors } = porting();
      const object = box();
      move(object, 1, 2, 3);
      adapter.bind(
        show((world) => world.spawn(Fire())),
        object,
      );
      show();
      show();
      expect([where(object), errors]).toEqual([[1, 2, 3], []]);
    });

    test('engine code that moves the object is reported, with the name of the entity', () => {
      const { show, adapter, box, move, errors } = porting();
      const object = box();
      adapter.bind(
        show((world) => world.spawn(named('crate'), at(1))),
        object,
      );
      show();
      move(object, 5, 0, 0);
      show();
      show();
      expect(errors).toEqual([
        expect.stringMatching(/"crate" is owned by the space, but something in the engine moved/),
      ]);
    });
  });

  describe('when the engine owns a transform', () => {
    function driven() {
      const stage = porting();
      const [entity, object, onJump] = [
        stage.show((world) => world.spawn(named('car'), at(0), EngineOwned())),
        stage.box(),
        vi.fn(),
      ];
      stage.move(object, 1, 0, 1);
      stage.adapter.bind(entity, object, { onJump });
      const drive = (x, z) => {
        stage.move(object, x, 0, z);
        stage.adapter.frame();
      };
      return {
        ...stage,
        entity,
        object,
        onJump,
        drive,
        position: () => stage.space.world.get(entity, Transform).position,
      };
    }

    test('the state follows, with no echo, and nothing is sent at rest', () => {
      const {
        show,
        act,
        drive,
        position,
        object,
        where,
        turn,
        space,
        entity,
        moves,
        errors,
        adapter,
        onJump,
      } = driven();
      show();
      show();
      expect(position()).toEqual({ x: 1, y: 0, z: 1 });
      turn(object, Math.PI / 2);
      drive(2, -3);
      act();
      drive(4, -6);
      adapter.frame(0.5);
      expect(where(object)).toEqual(near([4, 0, -6]));
      for (let tick = 0; tick < 5; tick++) show();
      expect(position()).toEqual({ x: 4, y: 0, z: -6 });
      expect(Math.abs(quat.dot(space.world.get(entity, Transform).rotation, QUARTER))).toBeCloseTo(1);
      expect([moves().length, errors, onJump.mock.calls]).toEqual([3, [], []]);
    });

    test('its inputs replay with no engine to the same hash, and a peer follows them', () => {
      const { space, drive, show, moves, entity } = driven();
      const copy = createSpace(space.game, {
        snapshot: space.snapshot(),
        player: { id: 'visitor', role: 'player' },
      });
      const peer = createHost();
      const [peerAdapter, peerObject] = [peer.adapt(copy), peer.box()];
      peerAdapter.bind(entity, peerObject);
      for (const step of [1, 2, 3]) {
        drive(step / 3, step);
        show();
      }
      for (const move of moves()) {
        copy.send(move, { player: move.player });
        copy.step();
        peerAdapter.frame();
      }
      expect(copy.hash()).toBe(space.hash());
      expect(peer.pointOn(peerObject, 0, 0, 0)).toEqual(near([1, 0, 3]));
    });

    test('under a parent entity, the state is relative to that parent', () => {
      const { show, drive, entity, space } = driven();
      show((world) =>
        world.add(
          entity,
          Parent({ entity: world.spawn(Transform({ position: { x: 5 }, rotation: QUARTER })) }),
        ),
      );
      drive(2, 7);
      show();
      expect(worldTransform(space.world, entity).position).toEqual(near({ x: 2, y: 0, z: 7 }));
    });

    test('a teleport and a restore put the object in place, and say so', () => {
      const { show, drive, entity, object, where, onJump, space, position, errors } = driven();
      drive(2, 2);
      show();
      const snapshot = space.snapshot();
      drive(3, 3);
      show((world) => teleport(world, entity, { position: vec3.of(-8, 0, 0) }), 0.5);
      show();
      expect([where(object), position().x]).toEqual([near([-8, 0, 0]), -8]);
      space.restore(snapshot);
      show();
      expect([where(object), onJump.mock.calls.length, errors]).toEqual([near([2, 0, 2]), 2, []]);
    });

    test('ownership changes hands in mid-game with no jump', () => {
      const { show, drive, entity, object, where, position, errors } = driven();
      drive(2, 0);
      show((world) => world.remove(entity, EngineOwned), 0.5);
      expect(where(object)).toEqual(near([2, 0, 0]));
      show(
        (world) => [world.set(entity, Transform, { position: { x: 6 } }), world.add(entity, EngineOwned())],
        0.5,
      );
      expect(where(object)).toEqual(near([6, 0, 0]));
      drive(7, 0);
      show();
      expect([position().x, errors]).toEqual([7, []]);
    });

    test('a rule that moves it is reported, and the owner wins', () => {
      const { show, drive, entity, position, errors } = driven();
      drive(2, 0);
      show();
      show((world) => world.set(entity, Transform, { position: { x: 50 } }));
      show();
      expect([position().x, errors]).toEqual([
        2,
        [expect.stringMatching(/"car" is owned by the engine, but a rule moved it/)],
      ]);
    });

    test('another player cannot move it', () => {
      const { show, space, entity, position } = driven();
      space.send(Join({ id: 'visitor' }));
      show();
      show();
      space.send(Moved({ moves: [{ entity, to: { position: { x: 99 } } }] }), { player: 'visitor' });
      show();
      expect(position().x).toBe(1);
    });

    test('a collision becomes a command in one line, and its handler sees where it happened', () => {
      const { show, adapter, box, move, object, entity, touches } = driven();
      const [wall, wallObject] = [show((world) => world.spawn()), box()];
      adapter.bind(wall, wallObject);
      const onCollision = adapter.relay((a, b) => Touch({ a, b }));
      move(object, 5, 0, 0);
      onCollision(object, box('brick', wallObject), 'an extra argument');
      onCollision(object, box('scenery'));
      show();
      expect(touches).toEqual([{ a: entity, b: wall, x: 5 }]);
    });
  });

  describe('by name', () => {
    test('objects are bound to the entities of their names, also those that come later or again', () => {
      const { show, adapter, box, where, isVisible } = porting();
      const [door, key, tree] = [box('Door.L'), box('鍵', box('chest')), box('tree')];
      show((world) => world.spawn(named('Door.L'), at(1)));
      adapter.bindByName();
      show((world) => [world.spawn(named('鍵'), at(2)), world.spawn(named('ghost'))]);
      expect([where(door), where(key)]).toEqual(
        near([
          [1, 0, 0],
          [2, 0, 0],
        ]),
      );
      show((world) => world.despawn(named('鍵')));
      expect([isVisible(key), isVisible(tree)]).toEqual([false, true]);
      const again = show((world) => world.spawn(named('鍵'), at(3)));
      expect([isVisible(key), where(key), adapter.entityOf(key)]).toEqual([true, near([3, 0, 0]), again]);
    });

    test('a name that no object has, or several have, is refused', () => {
      const { adapter, box } = porting();
      for (const name of ['twin', 'twin']) box(name);
      expect(() => adapter.bind(named('nobody'))).toThrow('No object in the scene is named "nobody"');
      expect(() => adapter.bind(named('twin'))).toThrow('2 objects in the scene are named "twin"');
    });
  });

  describe("through the game's own camera", () => {
    test('a bound object is clicked by its own shape', () => {
      const { show, adapter, box, grow } = porting();
      const [entity, object] = [
        show((world) => world.spawn(at(3, 1, 2), Selectable({ label: 'crate', send: Poke() }))),
        box(),
      ];
      grow(object, 2);
      adapter.bind(entity, object);
      show();
      const point = adapter.locate(entity);
      expect(point).toEqual(
        near({ x: 0.5 + 3 / (8 * 2 * 0.4663 * (16 / 9)), y: 0.5 - 1 / (8 * 2 * 0.4663) }),
      );
      expect(adapter.pick(point)).toMatchObject({ target: entity, point: { z: near(3) } });
      expect(adapter.click({ x: 0.5, y: 0.5 })).toBeUndefined();
    });

    test("a bound object stands in for the entity's shape, unless that is to be kept", () => {
      const { show, adapter, box, batchCount } = porting();
      const entity = show((world) => world.spawn(Shape()));
      const unbind = adapter.bind(entity, box());
      show();
      expect([batchCount(), adapter.pick({ x: 0.5, y: 0.5 }).entity]).toEqual([0, entity]);
      unbind();
      adapter.bind(entity, box(), { keepLooks: true });
      show();
      expect(batchCount()).toBe(1);
    });
  });

  describe('extras', () => {
    test('one is made for each entity with the component, follows it, is told of time and seeks, and is disposed once', () => {
      const { show, adapter, space, where } = porting();
      const log = [];
      const first = show((world) => world.spawn(Fire(), at(1, 0, 2)));
      adapter.attach(Fire, ({ entity, object }) => {
        log.push(['create', entity, where(object)]);
        return {
          frame: ({ value, dt }) => log.push(['frame', entity, value.heat, dt]),
          seek: ({ time }) => log.push(['seek', entity, time]),
          dispose: () => log.push(['dispose', entity]),
        };
      });
      const snapshot = space.snapshot();
      show((world) => world.set(first, Fire, { heat: 5 }));
      expect(log.splice(0)).toEqual([
        ['create', first, near([1, 0, 2])],
        ['frame', first, 5, near(1 / 60)],
      ]);
      const second = show((world) => world.spawn(Fire()));
      space.send(Pause());
      log.length = 0;
      show();
      expect(log.splice(0)).toEqual([
        ['frame', first, 5, 0],
        ['frame', second, 1, 0],
      ]);
      space.restore(snapshot);
      adapter.frame();
      adapter.dispose();
      expect(log).toEqual([
        ['dispose', second],
        ['seek', first, 1 / 60],
        ['frame', first, 1, 0],
        ['dispose', first],
      ]);
    });

    test('one that throws is stopped and reported, and the game goes on', () => {
      const { show, adapter, errors, space } = porting();
      const dispose = vi.fn();
      adapter.attach(Fire, () => ({ frame: () => JSON.parse('smoke'), dispose }));
      const entity = show((world) => world.spawn(Fire()));
      show((world) => world.despawn(entity));
      expect([errors, dispose.mock.calls.length, space.tick]).toEqual([
        [expect.stringMatching(/extra for Fire was stopped/)],
        1,
        2,
      ]);
    });

    test("one can replace the entity's looks until it is detached", () => {
      const { show, adapter, batchCount } = porting();
      const detach = adapter.attach(Fire, () => {}, { replacesLooks: true });
      show((world) => world.spawn(Fire(), Shape()));
      expect(batchCount()).toBe(0);
      detach();
      show();
      expect(batchCount()).toBe(1);
    });
  });
});

test('a scene from the other Babylon package is refused, with the import to use', () => {
  const scene = new BABYLON.Scene(new BABYLON.NullEngine());
  expect(() => babylonAdapter(sandbox().space, { scene })).toThrow('gamespace/adapters/babylon/bundle');
});
