import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { component, named, Parent } from 'gamespace';
import { Transform } from 'gamespace/scene';
import { afterTicks, Mood, refusal, Tag } from '../small-games.ts';

const Bag = component(
  'Bag',
  z.object({ items: z.array(z.int()).default([]), open: z.boolean().default(false) }),
);
const populate = ({ world }) => {
  world.spawn(named('baker'), Mood(), Bag(), Transform(), Tag());
  world.spawnMany(99, Mood(), Bag(), Transform());
};
const run = (strict, ...steps) => afterTicks([populate, ...steps], { model: [Bag], strict });

describe.each([true, false])('with strict %s', (strict) => {
  test.each([
    [
      (world) => (world.edit(1, Mood).courage = 1.4),
      'Mood.courage on entity "baker" must be at most 1, got 1.4',
    ],
    [
      (world) => (world.edit(2, Transform).scale.y = NaN),
      'Transform.scale.y on entity 2 must be a finite number, got NaN',
    ],
    [
      (world) => (world.edit(2, Transform).scale.y = '1'),
      'Transform.scale.y on entity 2 must be a number, got "1"',
    ],
    [
      (world) => (world.edit(2, Transform).scale = null),
      'Transform.scale on entity 2 must be an object, got null',
    ],
    [(world) => delete world.edit(2, Mood).courage, 'Mood.courage on entity 2 must be given, got undefined'],
    [
      (world) => (world.edit(2, Mood).fear = 1),
      'Mood.fear on entity 2 is not a field: the fields are courage',
    ],
    [
      (world) => world.edit(2, Bag).items.push(1, 0.5),
      'Bag.items[1] on entity 2 must be a whole number, got 0.5',
    ],
    [(world) => world.set(2, Bag, { open: 1 }), 'Bag.open on entity 2 must be true or false, got 1'],
    [
      (world) => (world.columns(Mood).write(Mood).courage[7] = -1),
      'Mood.courage on entity 7 must be at least 0, got -1',
    ],
    [
      (world) => (world.columns(Bag).write(Bag).items[7] = 'a'),
      'Bag.items on entity 7 must be a list, got "a"',
    ],
    [
      (world) => (world.columns(Transform).write(Transform).position.x[70] = 1e39),
      'Transform.position.x on entity 70 must be a finite number, got Infinity',
    ],
  ])('a write that breaks the schema names the rule, entity and field: %#', (write, message) => {
    expect(refusal(() => run(strict, ({ world }) => write(world)))).toBe(
      `invalid-write: ${message} (rule "step")`,
    );
  });

  test('catching a bad write does not keep the space going', () => {
    const careless = ({ world }) => void refusal(() => world.spawn(Mood({ courage: 2 })));
    expect(refusal(() => run(strict, careless))).toMatch(/^invalid-write/);
  });

  test('rows are plain objects, and two of them are never the same one', () => {
    let rows;
    run(strict, ({ world }) => {
      const [first, second] = [world.edit(1, Transform), world.get(2, Transform)];
      first.position.x = 5;
      rows = [Object.getPrototypeOf(first), structuredClone(first.position), { ...second.position }];
    });
    expect(rows).toStrictEqual([Object.prototype, { x: 5, y: 0, z: 0 }, { x: 0, y: 0, z: 0 }]);
  });

  test('values are copied on the way in', () => {
    const [items, position] = [[1], { x: 1, y: 2, z: 3 }];
    const { world } = run(
      strict,
      ({ world }) => {
        world.add(1, Bag({ items }));
        world.set(2, Bag, { items });
        world.edit(3, Bag).items = items;
        world.edit(3, Transform).position = position;
      },
      ({ world }) => {
        items.push(2);
        position.x = 9;
        world.edit(3, Transform);
      },
    );
    expect([1, 2, 3].map((entity) => world.get(entity, Bag).items)).toEqual([[1], [1], [1]]);
    expect(world.get(3, Transform).position.x).toBe(1);
  });

  test('a list written to the column of a despawned entity is not shared with the next one there', () => {
    const items = [1];
    const { world } = run(
      strict,
      ({ world }) => {
        world.columns(Bag).write(Bag).items[1] = items;
        world.despawn(1);
      },
      ({ world }) => world.spawn(Bag({ items: [1] })),
      () => items.push(2),
    );
    expect(world.get(world.query(Bag)[0], Bag).items).toEqual([1]);
  });

  test.each([
    [(world) => [world.get(1, Mood), world.columns(Mood).read(Mood)], 'mixed-access'],
    [(world) => [world.columns(Mood).read(Mood), world.edit(1, Mood)], 'mixed-access'],
    [(world) => [world.columns(Mood).write(Mood), world.spawn(Mood())], 'mixed-access'],
    [(world) => world.columns(Mood).read(Bag), 'invalid-argument: Name Bag in world.columns'],
    [(world) => world.columns(Mood).write(Mood, 'fear'), 'invalid-argument: Mood has no field "fear"'],
    [(world) => world.columns(Parent).write(Parent), 'read-only'],
  ])('a misuse of columns is refused: %#', (misuse, message) => {
    expect(refusal(() => run(strict, ({ world }) => misuse(world)))).toContain(message);
  });

  test("a rule's world is closed once the rule returns, and what is read from outside is frozen", () => {
    let kept;
    const { world } = run(strict, ({ world }) => (kept = world));
    for (const use of [() => kept.spawn(), () => kept.edit(1, Mood), () => kept.despawn(1)])
      expect(refusal(use)).toMatch(/^read-only/);
    expect(() => (world.get(1, Transform).position.x = 1)).toThrow(TypeError);
    expect(() => world.query(Mood).pop()).toThrow(TypeError);
  });
});

describe('strict mode, which tests get by default, catches', () => {
  const caught = (...steps) => refusal(() => run(undefined, ...steps));

  test('a write to a row from get', () => {
    expect(caught(({ world }) => (world.get(1, Transform).position.x = 1))).toBe(
      'read-only: Transform.position.x on entity "baker" was changed through world.get. Use world.edit (rule "step")',
    );
  });

  test('a write to an edit that has expired', () => {
    let kept;
    expect(
      caught(
        ({ world }) => (kept = world.edit(1, Transform).position),
        () => kept.x++,
      ),
    ).toContain('keep nothing from it after the rule returns');
  });

  test('a key added to a vector', () => {
    expect(caught(({ world }) => world.set(2, Transform, { position: { X: 1 } }))).toContain(
      'invalid-write: Transform.position.X on entity 2 is not a field',
    );
  });

  test.each([
    (world) => (world.columns(Mood).read(Mood).courage[2] = 1),
    (world) => (world.columns(Mood, Tag).write(Mood).courage[2] = 1),
    (world) => (world.columns(Bag).write(Bag, 'items').open[2] = 1),
  ])('a column write that was not declared: %#', (write) => {
    expect(caught(({ world }) => write(world))).toMatch(/^read-only: .* on entity 2 was written outside/);
  });
});
