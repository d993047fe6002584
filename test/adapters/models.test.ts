import { createServer } from 'node:http';
import { child, Parent, Pause, Resume } from 'gamespace';
import { createStage, skinnedPositions } from 'gamespace/adapters/stage';
import { quat } from 'gamespace/math';
import {
  animate,
  Animation,
  Camera,
  Hidden,
  Model,
  ModelPart,
  Morphs,
  Selectable,
  Shape,
  Transform,
} from 'gamespace/scene';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { puppet } from './puppet.ts';
import { recorded, recordingBackend } from './recording-backend.ts';
import { near, Poke } from './sandbox.ts';

const file = await puppet();
const src = 'puppet.glb';
const at = (x, y = 0, z = 0) => Transform({ position: { x, y, z } });
const MAGENTA = [1, 0, 1, 1];

/** A stage whose files come from `read`, seen by a camera that shows 20 m each way. */
function theatre(read = async () => file, assets = {}) {
  const [errors, reads] = [[], []];
  const spy = (url, options) => reads.push(url.pathname.split('/').at(-1)) && read(url, options);
  const stage = recorded({}, { assets: { read: spy, ...assets }, onError: (error) => errors.push(error) });
  stage.show((world) => world.spawn(Camera({ projection: 'orthographic', height: 20 }), at(0, 0, 10)));
  const load = async (change) => {
    const result = stage.show(change);
    await stage.adapter.assets.settled();
    stage.adapter.frame();
    return result;
  };
  const places = () =>
    stage
      .drawn()
      .flatMap(({ joints, position }) => (joints ? [] : [position.slice(0, 2)]))
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const tails = () =>
    stage.drawn().flatMap(({ joints, mesh }) => (joints ? [skinnedPositions(mesh, joints)[0] + 0.5] : []));
  const wait = (seconds) => {
    stage.space.advance({ seconds });
    stage.adapter.frame();
  };
  const pick = (x, y) => stage.adapter.pick({ x: 0.5 + x / 20, y: 0.5 - y / 20 });
  return { ...stage, errors, reads, load, places, tails, wait, pick, arm: () => places().at(-2) };
}

describe('loading', () => {
  test('a file loads once, its static meshes are instanced, and it is freed after its last user', async () => {
    const { load, show, reads, views, drawn, adapter } = theatre();
    const props = await load((world) => world.spawnMany(200, Model({ src, omit: ['Tail'] })));
    expect(reads).toEqual([src]);
    expect([views.size, drawn().length]).toEqual([2, 800]);
    show((world) => world.despawn(props.slice(1)));
    expect(adapter.assets.held).toEqual([src]);
    show((world) => world.despawn(props));
    expect([views.size, adapter.assets.held]).toEqual([0, []]);
  });

  test('a second adapter, a restore and a change of hands do not load it again', async () => {
    const { load, show, space, reads, adapter } = theatre();
    const first = await load((world) => world.spawn(Model({ src })));
    show((world) => [world.despawn(first), world.spawn(Model({ src }))]);
    space.restore(space.snapshot());
    const other = recordingBackend();
    createStage(space, other.backend);
    adapter.dispose();
    expect(other.drawn()).toHaveLength(5);
    expect(reads).toEqual([src]);
  });

  test('a preloaded file is there at once, and stays', async () => {
    const { adapter, show, drawn, reads } = theatre(undefined, { preload: [src] });
    await adapter.assets.settled();
    for (let round = 0; round < 2; round++) {
      const entity = show((world) => world.spawn(Model({ src })));
      expect(drawn()).toHaveLength(5);
      show((world) => world.despawn(entity));
    }
    expect(reads).toEqual([src]);
  });

  test('when A is asked for and then B, B is shown though A arrives last', async () => {
    let deliver;
    const { show, load, drawn, errors, adapter } = theatre((url) =>
      url.pathname.endsWith('a.glb') ? new Promise((resolve) => (deliver = resolve)) : Promise.resolve(file),
    );
    const entity = show((world) => world.spawn(Model({ src: 'a.glb' })));
    await load((world) => world.set(entity, Model, { src: 'b.glb', node: '右手' }));
    deliver(file);
    await new Promise((resolve) => setTimeout(resolve, 50));
    show();
    expect([drawn().length, errors, adapter.assets.held]).toEqual([1, [], ['b.glb']]);
  });

  test.each(['despawn', 'rewind'])(
    'a %s during a load stops it, with no error and no orphan',
    async (how) => {
      let signal;
      const { show, space, drawn, errors, adapter } = theatre(
        (_, options) =>
          new Promise((_, reject) =>
            (signal = options.signal).addEventListener('abort', () => reject(signal.reason)),
          ),
      );
      const before = space.snapshot();
      const entity = show((world) => world.spawn(Model({ src })));
      if (how === 'rewind') space.restore(before);
      show((world) => world.despawn(entity));
      await new Promise((resolve) => setTimeout(resolve, 50));
      show();
      expect([signal.aborted, drawn(), errors, adapter.assets.held]).toEqual([true, [], [], []]);
    },
  );

  test('a corrupt file is named once and shown as a placeholder that can be clicked', async () => {
    const { load, drawn, errors, pick } = theatre(async () => file.slice(0, 300));
    const [entity] = await load((world) => [0, 5].map((x) => world.spawn(Model({ src }), at(x))));
    expect(errors).toMatchObject([
      { code: 'asset-failed', message: expect.stringMatching(/"puppet.glb".*cut short/) },
    ]);
    expect(drawn().map(({ color }) => color)).toEqual([MAGENTA, MAGENTA]);
    expect(pick(0, 0).entity).toBe(entity);
  });

  test('a name that the model lacks is reported with the names that it has', async () => {
    const { load, errors, drawn } = theatre();
    await load((world) =>
      world.spawn(
        Model({ src, colors: { Silk: '#fff' } }),
        Animation({ clip: 'Run' }),
        Morphs({ weights: { frown: 1 } }),
        child(ModelPart({ node: 'Arm' })),
      ),
    );
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/no node "Arm".*"Arm.L", "右手"/),
      expect.stringMatching(/no material "Silk".*"Cloth"/),
      expect.stringMatching(/no clip "Run".*"Slide"/),
      expect.stringMatching(/no morph target "frown".*"smile"/),
    ]);
    expect(drawn()).toHaveLength(5);
  });
});

describe('over HTTP', () => {
  const requests = [];
  const elsewhere = (port) => ({
    asset: { version: '2.0' },
    buffers: [{ uri: `http://localhost:${port}/spy.bin`, byteLength: 36 }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    nodes: [{ mesh: 0 }],
  });
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (request.url === '/art/puppet.glb') {
      response.writeHead(200, { 'content-length': file.length }).write(file.subarray(0, 1000));
      setTimeout(() => response.end(file.subarray(1000)), 50);
    } else if (request.url === '/art/spy.gltf')
      response.end(JSON.stringify(elsewhere(server.address().port)));
    else if (request.url === '/art/page.glb')
      response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>');
    else response.writeHead(404).end();
  });
  beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => server.close());
  const served = () =>
    theatre(undefined, { read: undefined, base: `http://127.0.0.1:${server.address().port}/art/` });

  test('progress rises to 1 as the bytes come', async () => {
    const { load, adapter } = served();
    const seen = vi.fn();
    adapter.assets.progress$.subscribe(seen);
    await load((world) => world.spawn(Model({ src })));
    const steps = seen.mock.calls.slice(1).map(([progress]) => progress);
    expect(steps[0]).toEqual({ pending: [src], fraction: 0 });
    expect(steps.at(-1)).toEqual({ pending: [], fraction: 1 });
    expect(steps.filter(({ fraction }) => fraction > 0 && fraction < 0.9)).not.toEqual([]);
  });

  test.each([
    ['gone.glb', /"gone.glb".*404/],
    ['page.glb', /"page.glb".*no file at \/art\/page.glb/],
    ['spy.gltf', /"spy.gltf".*another server/],
  ])('%s is refused by name', async (name, message) => {
    const { load, errors } = served();
    await load((world) => world.spawn(Model({ src: name })));
    expect(errors).toMatchObject([{ message: expect.stringMatching(message) }]);
    expect(requests).not.toContain('/spy.bin');
  });
});

describe('nodes and parts', () => {
  test('one branch can be drawn at the entity, and another left out', async () => {
    const { load, places } = theatre();
    await load((world) => [
      world.spawn(Model({ src, node: 'Arm.L' }), at(5)),
      world.spawn(Model({ src, omit: ['Arm.L'] })),
    ]);
    expect(places()).toEqual([
      [0, 0],
      [0, 2],
      [5, 0],
      [6, 0],
    ]);
  });

  test('colours can be replaced by material and tinted, skinned meshes too', async () => {
    const { load, drawn } = theatre();
    await load((world) => world.spawn(Model({ src, colors: { Cloth: '#0ff' }, tint: '#ff0', opacity: 0.5 })));
    const colors = drawn().map(({ color, surface }) =>
      surface.colorsFrom === 'copies' ? color : [...surface.color, surface.opacity],
    );
    expect(colors).toEqual(Array(5).fill([0, 1, 0, 0.5]));
  });

  test('a part moves its node, carries its children, and is picked and hidden as itself', async () => {
    const { load, show, places, pick } = theatre();
    const arm = await load((world) => {
      const entity = world.spawn(Model({ src }));
      world.spawn(Parent({ entity }), ModelPart({ node: '右手' }), child(Shape(), at(1)));
      return world.spawn(
        Parent({ entity }),
        ModelPart({ node: 'Arm.L' }),
        Transform(),
        Selectable({ label: 'arm', send: Poke() }),
      );
    });
    expect(places().slice(2)).toEqual([
      [2, 0],
      [3, 0],
      [4, 0],
    ]);
    show((world) => world.set(arm, Transform, { rotation: quat.fromAngles({ roll: Math.PI / 2 }) }));
    expect(
      places()
        .slice(2)
        .sort((a, b) => a[1] - b[1]),
    ).toEqual(
      near([
        [2, 0],
        [2, 1],
        [2, 2],
      ]),
    );
    expect([pick(2, 0).target, pick(0, 0).target]).toEqual([arm, undefined]);
    show((world) => world.add(arm, Hidden()));
    expect(pick(2, 0)).toBeUndefined();
    show((world) => world.despawn(arm));
    expect(places().slice(2)).toEqual([
      [2, 0],
      [3, 0],
      [4, 0],
    ]);
  });

  test('a part and its children are in metres, however its node is scaled in the file', async () => {
    const { load, drawn } = theatre(() => puppet({ handScale: 100 }));
    await load((world) =>
      world.spawn(Model({ src }), child(ModelPart({ node: '右手' }), at(1), child(Shape(), at(1)))),
    );
    const sizeAt = (x) => drawn().find(({ position }) => Math.abs(position[0] - x) < 0.01).matrix[0];
    expect([sizeAt(4), sizeAt(5)]).toEqual(near([100, 1]));
  });

  test('what is attached to a node follows the animation in the same frame', async () => {
    const { load, wait, places } = theatre();
    await load((world, context) =>
      animate(
        context,
        world.spawn(Model({ src }), child(ModelPart({ node: '右手' }), child(Shape(), at(1)))),
        'Slide',
      ),
    );
    wait(1);
    expect(places().slice(2)).toEqual(
      near([
        [4, 0],
        [5, 0],
        [6, 0],
      ]),
    );
  });
});

describe('animation', () => {
  async function playing(clip, options) {
    const stage = theatre();
    const entity = await stage.load((world, context) => {
      const spawned = world.spawn(Model({ src }));
      animate(context, spawned, clip, options);
      return spawned;
    });
    return { ...stage, entity };
  }

  test.each([
    ['Slide', {}, [3, 5, 3]],
    ['Slide', { loop: false }, [3, 5, 6]],
    ['Slide', { speed: -1 }, [5, 3, 5]],
    ['Slide', { speed: -1, loop: false }, [5, 3, 2]],
    ['Slide', { speed: 0.5, offset: 1 }, [4.5, 5.5, 2.5]],
    ['Step', {}, [2, 3, 2]],
    ['Spline', {}, [3.75, 5.75, 3.75]],
  ])('%s with %o is where it should be after 0.5, 1.5 and 2.5 s', async (clip, options, expected) => {
    const { wait, arm } = await playing(clip, options);
    expect([0.5, 1, 1].map((seconds) => (wait(seconds), arm()[0]))).toEqual(near(expected));
  });

  test('a rotation between distant keys turns at an even rate', async () => {
    const { wait, places } = await playing('Swing');
    wait(0.25);
    expect(places().at(-1)).toEqual(near([2 + Math.cos(0.75), Math.sin(0.75)]));
  });

  test('a frame between ticks is posed between them, but not after a seek', async () => {
    const { wait, arm, adapter, space } = await playing('Slide');
    wait(0.5);
    const snapshot = space.snapshot();
    adapter.frame(0.5);
    expect(arm()[0]).toBeCloseTo(3 - 1 / 60, 4);
    wait(1);
    space.restore(snapshot);
    adapter.frame(0.5);
    expect(arm()[0]).toBeCloseTo(3, 4);
  });

  test('a cross-fade blends from the clip that was playing, even if that was still fading in', async () => {
    const { show, wait, arm, entity, space } = await playing('Slide', { speed: 0, offset: 1 });
    show((_, context) => animate(context, entity, 'Lift', { fade: 1 }));
    wait(0.5);
    expect(arm()).toEqual(near([3, 2]));
    show((_, context) => animate(context, entity, '', { fade: 1 }));
    expect(arm()).toEqual(near([3, 2], 0.5));
    wait(1);
    expect(arm()).toEqual(near([2, 0]));
    show((_, context) => animate(context, entity, 'Lift'));
    expect(space.world.get(entity, Animation).earlier).toHaveLength(1);
  });

  test('asking for the same loop again changes only its speed, with no jump', async () => {
    const { show, wait, arm, entity } = await playing('Slide');
    wait(29 / 60);
    show((_, context) => animate(context, entity, 'Slide', { speed: 2 }));
    expect(arm()[0]).toBeCloseTo(3);
    wait(0.5);
    expect(arm()[0]).toBeCloseTo(5);
  });

  test('it stands still in a pause, and costs nothing then or once it has ended', async () => {
    const { wait, arm, space, calls } = await playing('Slide', { loop: false });
    wait(0.5);
    space.send(Pause());
    wait(0.1);
    calls.length = 0;
    wait(5);
    expect([arm()[0], calls]).toEqual([3, []]);
    space.send(Resume());
    wait(0.5);
    expect(arm()[0]).toBeCloseTo(4);
    wait(3);
    calls.length = 0;
    wait(1);
    expect(calls).toEqual([]);
  });

  test('two copies of a skinned model play different clips, and each is picked where it is drawn', async () => {
    const { load, wait, tails, pick } = theatre();
    const [still, wagging] = await load((world, { gameTick }) => [
      world.spawn(Model({ src }), at(-8), Animation({ clip: 'Lift' })),
      world.spawn(
        Model({ src }),
        Transform({ scale: { y: -1 } }),
        Animation({ clip: 'Wag', startTick: gameTick }),
      ),
    ]);
    wait(0.75);
    expect(tails().sort()).toEqual(near([-8, 3]));
    expect(pick(3.2, 2.1)).toMatchObject({ entity: wagging, point: near({ x: 3.2, y: 2.1, z: 0 }) });
    expect([pick(-8, -2)?.entity, pick(0, -2)?.entity]).toEqual([still, wagging]);
    expect(pick(0, 2)).toBeUndefined();
  });

  test("morph weights come from a clip or from Morphs, which wins, and change no other entity's face", async () => {
    const { show, wait, pick, entity, calls } = await playing('Grin');
    show((world) => world.spawn(Model({ src }), at(0, 5)));
    wait(0.5);
    expect([pick(0.9, 2)?.entity, pick(1.3, 2), pick(0.9, 7)]).toEqual([entity, undefined, undefined]);
    calls.length = 0;
    show((world) => world.add(entity, Morphs({ weights: { smile: 3 } })));
    expect(calls).toContainEqual({ call: 'reshape' });
    expect(pick(3.3, 2)?.entity).toBe(entity);
  });
});
