import { component, Name, named, Parent } from 'gamespace';
import { spawnLevel } from 'gamespace/assets';
import { Light, Model, Panel, Selectable, Transform, worldTransform } from 'gamespace/scene';
import { describe, expect, test } from 'vitest';
import { character, levelFile } from '../../adapters/gltf-files.ts';
import { assetsOf, Coin, components, Door, Lever, Open, spaceWith } from './setting.ts';

const src = 'castle.gltf';
const near = (x, y, z) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5), z: expect.closeTo(z, 5) });

async function load(nodes, options) {
  const assets = await assetsOf({ [src]: await levelFile(nodes) });
  let level;
  const { world } = spaceWith(
    (world) => (level = spawnLevel(world, assets, src, { components, ...options })),
  );
  return { world, ...level };
}

const gateWith = (extras, options) =>
  load([{ name: 'Gate', mesh: 0, extras }, { name: 'Key.001' }, { name: 'Wall', mesh: 0 }], options);

describe('nodes', () => {
  test('with properties and empties become entities, and the rest is one decoration', async () => {
    const { world, entities, decoration } = await load([
      { name: 'Wall', mesh: 0, children: [1], translation: [10, 0, 0] },
      { name: 'Gate', extras: { Door: 1 }, children: [2], translation: [0, 1, 0] },
      { name: 'Frame', mesh: 0, children: [3, 4], translation: [0, 0, 2] },
      { name: 'Handle', mesh: 0, extras: { Coin: 1 }, translation: [0, 0, 3] },
      { name: 'Hook' },
      { name: 'Start', translation: [1, 2, 3] },
    ]);
    expect([...entities.keys()]).toEqual(['Gate', 'Handle', 'Hook', 'Start']);
    expect(world.query(Model).map((entity) => world.get(entity, Model))).toMatchObject([
      { src, node: '', omit: ['Gate'] },
      { src, node: 'Gate', omit: ['Handle'] },
      { src, node: 'Handle', omit: [] },
    ]);
    expect([
      world.has(decoration, Model),
      world.has(decoration, Name),
      world.has(named('Gate'), Parent),
    ]).toEqual([true, false, false]);
    expect(world.get(named('Handle'), Parent).entity).toBe(entities.get('Gate'));
    expect(world.get(named('Handle'), Transform).position).toEqual({ x: 0, y: 0, z: 5 });
    expect(worldTransform(world, named('Handle')).position).toEqual({ x: 10, y: 1, z: 5 });
  });

  test('keep their size when turned under a stretched, mirrored group', async () => {
    const { world } = await load([
      { scale: [-2, 1, 1], children: [1] },
      { name: 'Post', translation: [1, 0, 0], rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2] },
    ]);
    const { position, scale, rotation } = world.get(named('Post'), Transform);
    expect([position, scale]).toEqual([near(-2, 0, 0), near(-1, 2, 1)]);
    expect(rotation.z / rotation.w).toBeCloseTo(-1);
  });

  test('that are bones are not markers', async () => {
    const assets = await assetsOf({ [src]: await character().glb() });
    expect(spaceWith((world) => spawnLevel(world, assets, src)).world.query(Name)).toEqual([]);
  });

  test('that have only ignored properties stay decoration', async () => {
    const extras = { cycles: { samples: 1 }, 'Scatter.seed': 2, hops_x: 1, _RNA_UI: {} };
    const { world, entities, decoration } = await load(
      [
        { name: 'Rock', mesh: 0, extras, translation: [4, 0, 0], children: [1] },
        { name: 'Top', extras },
      ],
      { ignore: ['cycles', 'scatter', /^hops/g] },
    );
    expect([[...entities.keys()], world.get(decoration, Model).omit]).toEqual([['Top'], []]);
    expect(world.get(named('Top'), Transform).position.x).toBe(4);
  });

  test('can be 5,000 in a chain, each referring to the next', async () => {
    const { world, decoration } = await load(
      Array.from({ length: 5000 }, (_, at) => ({
        name: `Link.${at}`,
        mesh: 0,
        children: at < 4999 ? [at + 1] : [],
        extras: { 'lever.opens': `link.${(at + 1) % 5000}` },
      })),
    );
    expect([world.query(Lever, Model).length, decoration]).toEqual([5000, undefined]);
    expect(world.get(named('Link.4999'), Lever).opens).toBe(world.find(named('Link.0')));
  });
});

describe('custom properties', () => {
  test.each([
    [{ Coin: 1 }, true],
    [{ ' coin ': true }, true],
    [{ COIN: 'True' }, true],
    [{ Coin: '' }, true],
    [{ Coin: {} }, true],
    [{ Coin: 0 }, false],
    [{ Coin: false }, false],
  ])('%j switches a tag', async (extras, expected) => {
    expect((await gateWith(extras)).world.has(named('Gate'), Coin)).toBe(expected);
  });

  test.each([
    [{ Door: 1 }, { locked: false, kind: 'wood' }],
    [{ 'Door.locked': 1 }, { locked: true }],
    [{ 'door . LOCKED ': 'yes', Door: true }, { locked: true }],
    [
      { Door: { Locked: 1, kind: ' Iron' }, 'Door.sign': 12 },
      { locked: true, kind: 'iron', sign: '12' },
    ],
    [{ Door: ' {"locked": true, "hinge": [1, 2, 3]}' }, { locked: true, hinge: { x: 1, y: 2, z: 3 } }],
    [{ 'Door.max_speed': Math.fround(0.1) }, { maxSpeed: 0.1 }],
    [{ 'Door.max speed': ' -2.5 ' }, { maxSpeed: -2.5 }],
    [{ 'Door.hinge': '(1, 2, 3)' }, { hinge: { x: 1, y: 2, z: 3 } }],
    [{ 'Door.hinge.Y': 2 }, { hinge: { x: 0, y: 2, z: 0 } }],
    [{ 'Door.paint': [1, 0.2158605, 0, 1] }, { paint: '#ff8000' }],
    [{ 'Door.paint': 'E4572E' }, { paint: '#E4572E' }],
    [{ 'Door.key': '' }, { key: null }],
  ])('%j sets fields', async (extras, expected) => {
    expect((await gateWith(extras)).world.get(named('Gate'), Door)).toMatchObject(expected);
  });

  test.each(['Key.001', ' key.001 ', { name: 'Key.001', type: 'Object' }])(
    '%j refers to a later node',
    async (key) => {
      const { world, entities } = await gateWith({ 'Door.key': key, 'Door.route': 'Key.001, self' });
      const [gate, later] = entities.values();
      expect(world.get(gate, Door)).toMatchObject({ key: later, route: [later, gate] });
    },
  );

  test('set scene components, and add to the Model and Transform of their node', async () => {
    const { world, entities } = await gateWith({
      'Light.kind': 'Point',
      'Model.colors.Paint.001': '#f00',
      'Transform.position.y': 2,
      Selectable: { label: 'gate', send: 'open' },
      'Selectable.send.payload.target': 'self',
      'Panel.items': '[{ "Kind": "Button", "label": "Rest", "send": "Pause" }]',
    });
    const gate = entities.get('Gate');
    expect(world.get(gate, Light).kind).toBe('point');
    expect(world.get(gate, Model)).toMatchObject({ src, node: 'Gate', colors: { 'Paint.001': '#f00' } });
    expect(world.get(gate, Transform).position.y).toBe(2);
    expect(world.get(gate, Selectable).send).toEqual(Open({ target: gate }));
    expect(world.get(gate, Panel).items).toMatchObject([{ kind: 'button', send: { type: '$Pause' } }]);
  });

  test('put another file in the place of a stand-in mesh', async () => {
    const { world, decoration } = await gateWith({ 'Model.src': 'gate.glb' });
    expect(world.get(named('Gate'), Model)).toMatchObject({ src: 'gate.glb', node: '' });
    expect(world.get(decoration, Model).omit).toEqual(['Gate']);
  });

  test.each([
    [{ Dor: 1 }, '"Dor" is not a known component. Did you mean "Door"?'],
    [{ 'Door.lockd': 1 }, 'in Door, "lockd" is not a known field. Did you mean "locked"?'],
    [{ 'Door.locked': 2 }, 'Door.locked must be true or false, got 2'],
    [{ 'Door.locked.really': 1 }, 'Door.locked has no field "really"'],
    [{ 'Door.maxSpeed': 5 }, 'Door.maxSpeed must be at most 0.1, got 5'],
    [{ 'Door.maxSpeed': '0,05' }, 'Door.maxSpeed must be a number, got "0,05"'],
    [{ 'Door.kind': 'irn' }, 'in Door.kind, "irn" is not a known option. Did you mean "iron"?'],
    [{ 'Door.hinge': [1, 2] }, 'Door.hinge must be 3 numbers, got a list of 2'],
    [{ 'Door.paint': [255, 128, 0] }, 'Door.paint must be a colour'],
    [
      { 'Door.key': 'Key.01' },
      'in Door.key, "Key.01" is not a known node or entity. Did you mean "Key.001"?',
    ],
    [{ 'Door.key': 'Wall' }, 'Door.key refers to "Wall", which is decoration'],
    [{ Door: 5 }, 'Door must be 1, 0 or a dictionary, got 5. To set one field, write Door.locked'],
    [{ Door: "{'locked': True}" }, 'Door is not valid JSON'],
    [{ Door: 0, 'Door.locked': 1 }, 'Door is switched off here, but set by "Door.locked"'],
    [{ 'Door.locked': 1, 'door.locked': 0 }, 'Door.locked is also set by "door.locked"'],
    [{ Lever: 1 }, 'Lever.opens must be an entity'],
    [{ 'Selectable.send': 'Open' }, 'Selectable.send holds a command in which Open.target is not valid'],
  ])('%j is an error that names the file, node and property', async (extras, problem) => {
    const place = `castle.gltf, node "Gate", property "${Object.keys(extras)[0]}"`;
    await expect(gateWith(extras)).rejects.toThrow(`${place}: ${problem}`);
  });

  test('that could mean two components are an error', async () => {
    const options = { components: [Coin, component('COIN')] };
    await expect(gateWith({ coin: 1 }, options)).rejects.toThrow(
      '"coin" could be the component "Coin" or "COIN"',
    );
    expect((await gateWith({ Coin: 1 }, options)).world.query(Coin)).toHaveLength(1);
  });
});

test('two copies of a level keep their references apart, and despawn with their parents', async () => {
  const nodes = [
    { name: 'Lever', extras: { 'Lever.opens': 'Gate', 'Door.key': 'hero' } },
    { name: 'Gate' },
    { mesh: 0 },
  ];
  const assets = await assetsOf({ [src]: await levelFile(nodes) });
  const { world } = spaceWith((world) => {
    world.spawn(named('hero'));
    for (const prefix of ['a/', 'b/', 'c/'])
      spawnLevel(world, assets, src, { components, prefix, parent: world.spawn(named(prefix)) });
    expect(() => spawnLevel(world, assets, src, { components, prefix: 'a/' })).toThrow(
      'give spawnLevel a prefix',
    );
    world.despawn(named('c/'));
  });
  for (const prefix of ['a/', 'b/']) {
    expect(world.get(named(`${prefix}Lever`), Lever).opens).toBe(world.find(named(`${prefix}Gate`)));
    expect(world.get(named(`${prefix}Lever`), Door).key).toBe(world.find(named('hero')));
  }
  expect([world.query(Model).length, world.query(Lever).length]).toEqual([2, 2]);
});
