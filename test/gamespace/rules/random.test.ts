import { expect, test } from 'vitest';
import { system } from 'gamespace';
import { refusal, spaceOf } from '../small-games.ts';

function drawn(draw, { seed = 1, name = 'draw', others = [] } = {}) {
  let result;
  spaceOf({ rules: [...others, system(name, ({ random }) => (result = draw(random)))] }, { seed }).step();
  return result;
}
const many = (count, draw) => (random) => Array.from({ length: count }, () => draw(random));
const numbers = (count, options) =>
  drawn(
    many(count, (random) => random.next()),
    options,
  );

/** Pearson's statistic for equally likely outcomes must be within four standard deviations of its mean. */
function expectEven(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const expected = outcomes.length / kinds;
  const statistic = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts.size).toBe(kinds);
  expect(Math.abs(statistic - (kinds - 1)) / Math.sqrt(2 * (kinds - 1))).toBeLessThan(4);
}
const cell = (...values) => values.reduce((index, value) => index * 16 + Math.floor(value * 16), 0);

test('a stream depends on the seed and the rule name, and on no other rule', () => {
  const greedy = system('greedy', ({ random }) => random.next());
  expect(numbers(5, { others: [greedy] })).toEqual(numbers(5));
  const streams = [{}, { seed: 2 }, { seed: '1' }, { name: 'other' }].flatMap((options) =>
    numbers(5, options),
  );
  expect(new Set(streams).size).toBe(20);
});

test('the numbers of a seed never change, as saves depend on them', () => {
  expect(numbers(3, { seed: 7 })).toMatchInlineSnapshot(`
    [
      0.21770932914983876,
      0.5350682411023824,
      0.4338076714069503,
    ]
  `);
});

test('numbers are even in their high and low bits, and in pairs and triples', () => {
  const values = numbers(300_000);
  expect(values.every((value) => value >= 0 && value < 1)).toBe(true);
  expect(new Set(values).size).toBe(values.length);
  for (const shift of [8, 24, 36, 53])
    expectEven(
      values.map((value) => Math.floor(value * 2 ** shift) % 256),
      256,
    );
  for (const lag of [1, 2, 256, 65_536])
    expectEven(
      values.slice(lag).map((value, at) => cell(value, values[at])),
      256,
    );
  expectEven(
    Array.from({ length: 100_000 }, (_, at) => cell(...values.slice(at * 3, at * 3 + 3))),
    4096,
  );
});

test('the streams of neighbouring seeds and names are unrelated', () => {
  const first = numbers(50_000);
  for (const options of [{ seed: 2 }, { name: 'drax' }])
    expectEven(
      numbers(50_000, options).map((value, at) => cell(value, first[at])),
      256,
    );
  expectEven(
    Array.from({ length: 1000 }, (_, seed) => cell(numbers(1, { seed })[0])),
    16,
  );
});

test('int, between, chance, pick and shuffle are fair', () => {
  const dice = drawn(many(12_000, (random) => random.int(-2, 3)));
  expectEven(dice, 6);
  expect([Math.min(...dice), Math.max(...dice)]).toEqual([-2, 3]);
  expectEven(drawn(many(12_000, (random) => Math.floor(random.between(-4, 4)))), 8);
  expectEven(drawn(many(12_000, (random) => random.shuffle(Object.freeze([1, 2, 3, 4])).join())), 24);
  const share = (draw) => drawn(many(20_000, draw)).filter(Boolean).length / 20_000;
  expect(share((random) => random.chance(0.3))).toBeCloseTo(0.3, 1.5);
  expect(share((random) => random.pick([0, 1, 3], (weight) => weight) === 3)).toBeCloseTo(0.75, 1.5);
  expect(share((random) => random.pick([0, 1, 3], (weight) => weight) === 0)).toBe(0);
});

test.each([
  (random) => random.int(0.2, 0.8),
  (random) => random.int(0, Infinity),
  (random) => random.pick([]),
  (random) => random.pick([1, -1], (weight) => weight),
])('a draw with no possible answer is refused: %#', (draw) => {
  expect(refusal(() => drawn(draw))).toMatch(/^invalid-argument: random\./);
});
