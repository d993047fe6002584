import fc from 'fast-check';
import { GamespaceError, named } from 'gamespace';
import { prefabFromJson } from 'gamespace/assets';
import { Selectable, Shape } from 'gamespace/scene';
import { expect, test } from 'vitest';
import { components, Door, Lever, Open, spaceWith } from './setting.ts';

const gatehouse = {
  components: {
    Shape: { color: '#aa5500', size: [1, 2, 1] },
    Selectable: { label: 'gate', send: { type: 'Open', payload: { target: 'self', note: 'hello' } } },
  },
  children: [
    {
      components: { 'Lever.opens': 'parent' },
      children: [{ components: { Door: { route: ['root', 'parent', 'self', 'hero'] } } }],
    },
  ],
};

test.each([gatehouse, `\uFEFF${JSON.stringify(gatehouse)}`])(
  'each copy refers to its own entities (%#)',
  (json) => {
    const Gatehouse = prefabFromJson(json, components);
    const { world } = spaceWith((world) => {
      world.spawn(named('hero'));
      world.spawn(Gatehouse());
      world.spawn(Gatehouse(), Shape({ color: '#000000' }));
    });
    expect(world.query(Shape).map((root) => world.get(root, Shape))).toMatchObject([
      { color: '#aa5500', size: { y: 2 } },
      { color: '#000000', size: { y: 2 } },
    ]);
    for (const root of world.query(Shape)) {
      const [lever] = world.children(root);
      const [door] = world.children(lever);
      expect(world.get(root, Selectable).send).toEqual(Open({ target: root, note: 'hello' }));
      expect(world.get(lever, Lever).opens).toBe(root);
      expect(world.get(door, Door).route).toEqual([root, lever, door, world.find(named('hero'))]);
    }
  },
);

test('names take a prefix, and a command can name a later entity', () => {
  const Pair = prefabFromJson(
    {
      name: 'pair',
      components: { Selectable: { label: 'pair', send: { type: 'Open', payload: { target: 'gate' } } } },
      children: [{ name: 'gate' }, { name: 'lever', components: { 'Lever.opens': 'gate' } }],
    },
    components,
  );
  const { world } = spaceWith((world) => [world.spawn(Pair()), world.spawn(Pair({ prefix: 'b/' }))]);
  expect(world.get(named('b/lever'), Lever).opens).toBe(world.find(named('b/gate')));
  expect(world.get(named('b/pair'), Selectable).send).toEqual(Open({ target: named('b/gate') }));
});

const endless = { children: [] };
endless.children.push(endless);

test.each([
  ['The prefab is not valid JSON', '{'],
  ['prefab must be an object, got a list of 0', []],
  ['prefab cannot have the key "chidren". Did you mean "children"?', { chidren: [] }],
  ['prefab.children[1].name is "a", which another', { children: [{ name: 'a' }, { name: 'a' }] }],
  [
    'prefab.children[0].components["Shape"]: Shape.opacity must be at most 1',
    { children: [{ components: { Shape: { opacity: 2 } } }] },
  ],
  ['Lever.opens refers to its parent, but the root has none', { components: { 'Lever.opens': 'parent' } }],
  [
    'refers to "a", which is spawned after it',
    { components: { 'Lever.opens': 'a' }, children: [{ name: 'a' }] },
  ],
  [
    '"Opn" is not a known command. Did you mean "Open"?',
    { components: { Selectable: { label: 'a', send: 'Opn' } } },
  ],
  [
    'Model.colors must not have a key named "__proto__"',
    { components: { 'Model.src': 'a', 'Model.colors.__proto__': '#fff' } },
  ],
  ['is nested over 32 deep', endless],
])('loading fails with: %s', (message, json) => {
  expect(() => prefabFromJson(json, components)).toThrow(message);
});

test('any value is either refused when it is loaded, or spawns', () => {
  const property = fc.constantFrom(
    ...['Door', 'Door.hinge', 'Door.paint', 'Door.kind', 'Door.sign', 'Door.locked', 'Coin', 'Line.points'],
    ...['Panel.items', 'Morphs.weights', 'Morphs.weights.a', 'Selectable.send', 'Selectable.send.payload'],
  );
  const value = fc.oneof(
    fc.jsonValue(),
    fc.json(),
    fc.constantFrom([{ kind: 'text' }], [{}], [[1, 2, 3]], 'Pause'),
  );
  fc.assert(
    fc.property(fc.dictionary(property, value, { maxKeys: 2 }), (properties) => {
      let Thing;
      try {
        Thing = prefabFromJson({ components: properties }, components);
      } catch (error) {
        return void expect(error).toBeInstanceOf(GamespaceError);
      }
      expect(spaceWith((world) => world.spawn(Thing(), named('it'))).world.isAlive(named('it'))).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
