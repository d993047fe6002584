import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { command, component, createSpace, event, input, on, state } from 'gamespace';
import { afterTicks, gameOf, refusal, spaceOf } from '../small-games.ts';

const point = z.strictObject({ x: z.number().default(0), y: z.number().max(2) });
const accepted = {
  number: z.number(),
  'closed bounds': z.number().min(-1).max(2),
  'open bounds': z.number().gt(0).lt(2).gte(-5),
  int: z.int().nonnegative(),
  int32: z.int32(),
  uint32: z.uint32(),
  boolean: z.boolean().default(true),
  string: z.string(),
  'string lengths': z.string().min(2).max(3),
  'an exact length': z.string().length(1),
  pattern: z.string().regex(/^a/gi),
  enum: z.enum(['a', 'b']),
  literals: z.union([z.literal(1), z.literal('a'), z.literal(null)]),
  optional: z.number().optional(),
  nullish: z.string().nullish(),
  'optional, then nullable': z.string().optional().nullable(),
  'a default under optional': z.number().default(2).optional(),
  'a default over optional': z.number().optional().default(2),
  'a default under nullable': z.number().default(2).nullable(),
  'a default of null': z.number().nullable().default(null),
  list: z.array(z.number()).min(1).max(2).readonly(),
  'a list with defaults': z.array(z.number().default(1)),
  tuple: z.tuple([z.number(), z.string()]),
  'a tuple with defaults': z.tuple([z.number(), z.string().default('a')]),
  object: point,
  'a prefault': point.prefault({ y: 1 }),
  'a nullable object': point.nullable(),
  record: z.record(z.string(), z.number()),
  'a record of listed keys': z.record(z.enum(['x', 'y']), z.number()),
  union: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('a').default('a'), x: z.number() }),
    z.strictObject({ kind: z.enum(['b', 'ab']), y: z.number().default(1) }),
  ]),
  'a described brand': z.number().brand('metres').describe('How far'),
};

const number = fc.constantFrom(0, 1, 2, -1, 0.5, 2.5, 2 ** 31, 2 ** 32, 2 ** 53, 1e300, NaN, Infinity);
const text = fc.constantFrom('', 'a', 'b', 'Ab', 'ab', 'abcd', '😀', '😀😀', '😀😀😀😀', '\ud800');
const leaf = fc.oneof(number, number, text, fc.constantFrom(true, false, null, undefined));
const value = fc.oneof(
  leaf,
  fc.array(leaf, { maxLength: 3 }),
  fc.record({ x: leaf, y: number }, { requiredKeys: [], noNullPrototype: true }),
  fc.record({ kind: text, x: number, y: number }, { requiredKeys: [], noNullPrototype: true }),
);

describe('the world agrees with zod on', () => {
  test.each(Object.entries(accepted))('%s', (_, field) => {
    const schema = z.object({ field });
    const Thing = component('Thing', schema);
    const game = gameOf({ model: [Thing] });
    const verdicts = new Set();
    for (const given of fc.sample(value, { seed: 1, numRuns: 700 })) {
      const start = () =>
        createSpace(game, { player: null, arrange: ({ world }) => world.spawn(Thing({ field: given })) });
      const { success, data } = schema.safeParse({ field: given });
      verdicts.add(success);
      if (!success) expect(refusal(start), fc.stringify(given)).toMatch(/^invalid-write: Thing\.field/);
      else expect(createSpace(game, { snapshot: start().snapshot() }).world.get(1, Thing)).toEqual(data);
    }
    expect(verdicts.size).toBe(2);
  });
});

const Tree = z.object({
  get branches() {
    return z.array(Tree);
  },
});

test.each([
  [z.date(), 'z.date()'],
  [z.map(z.string(), z.number()), 'z.map()'],
  [z.bigint(), 'z.bigint()'],
  [z.any(), 'z.any()'],
  [z.lazy(() => z.number()), 'z.lazy()'],
  [z.number().catch(0), 'z.catch()'],
  [z.coerce.number(), 'z.coerce'],
  [z.number().refine(Boolean), 'a custom check'],
  [z.object({}).refine(Boolean), 'a custom check'],
  [z.custom(Boolean), 'a custom check'],
  [z.number().multipleOf(2), 'the check "multiple_of"'],
  [z.string().trim(), 'the check "overwrite"'],
  [z.email(), 'the string format "email"'],
  [z.string().transform(Number), 'a transform'],
  [z.union([z.string(), z.number()]), 'a union with no discriminator'],
  [z.looseObject({}), 'unlisted keys'],
  [z.record(z.string().min(1), z.number()), 'restricted keys'],
  [z.tuple([z.number()], z.number()), 'a tuple with a rest'],
  [z.array(z.number().optional()), 'optional() outside an object'],
  [z.literal(1n), 'a literal that JSON cannot hold'],
  [z.object({ constructor: z.number() }), 'a field named "constructor"'],
  [Tree, 'a schema that is recursive'],
])('a schema outside the subset is refused at definition: %#', (field, feature) => {
  const message = refusal(() => component('Thing', z.object({ field })));
  expect(message).toMatch(/^unsupported-schema: Thing\.field/);
  expect(message).toContain(` uses ${feature}`);
});

test('a definition that cannot work says why', () => {
  expect(refusal(() => component('', z.object({})))).toBe(
    'invalid-definition: "" cannot be the name of a component',
  );
  expect(refusal(() => state('Level', z.number()))).toContain('must be a z.object');
  expect(refusal(() => component('Mood', z.object({ courage: z.number().max(1).default(2) })))).toBe(
    'invalid-definition: The default of Mood.courage must be at most 1, got 2',
  );
  expect(refusal(() => input('Stick', z.object({ x: z.number() })))).toContain('needs a default: Stick.x');
});

test('a 64-bit number reads back exactly, a 32-bit one is rounded with its bounds, and −0 becomes 0', () => {
  const Thing = component(
    'Thing',
    z.object({ exact: z.number(), small: z.float32().max(0.1), zero: z.number() }),
  );
  const space = afterTicks([({ world }) => world.spawn(Thing({ exact: 0.1, small: 0.1, zero: -0 }))], {
    model: [Thing],
  });
  expect(space.world.get(1, Thing)).toEqual({ exact: 0.1, small: Math.fround(0.1), zero: 0 });
});

test('text that a command lets in fits a field with the same schema', () => {
  const schema = z.object({ text: z.string().max(3) });
  const [Nickname, Rename] = [
    state('Nickname', z.object({ text: schema.shape.text.default('') })),
    command('Rename', schema),
  ];
  const space = spaceOf({
    model: [Nickname],
    rules: [on(Rename, ({ world }, payload) => world.set(Nickname, payload))],
  });
  space.send(Rename({ text: '🐢🐢🐢' }));
  space.step();
  expect(space.world.get(Nickname).text).toBe('🐢🐢🐢');
});

test('commands and events may use all of zod', () => {
  const Say = command(
    'Say',
    z.object({
      word: z
        .string()
        .trim()
        .transform((word) => word.length),
    }),
  );
  const Said = event('Said', z.object({ count: z.number().multipleOf(2) }));
  const space = spaceOf(
    { model: [Said], rules: [on(Say, ({ emit }, { word }) => emit(Said({ count: word })))] },
    { onError() {} },
  );
  const receipts = [space.send(Say({ word: ' ab ' })), space.send(Say({ word: 'abc' }))];
  space.step();
  expect(receipts.map(({ status, error }) => error?.code ?? status)).toEqual(['accepted', 'invalid-payload']);
});

test("a schema that throws is reported as the payload's fault", () => {
  const Load = command('Load', z.object({ json: z.string().transform((json) => JSON.parse(json)) }));
  const space = spaceOf({ rules: [on(Load, () => {})] });
  expect(refusal(() => space.send(Load({ json: '{' })))).toMatch(
    /^invalid-payload: The schema of Load threw/,
  );
});
