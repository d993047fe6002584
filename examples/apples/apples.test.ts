import { expect, test } from 'vitest';
import { createSpace } from 'gamespace';
import { checkDeterminism, player } from 'gamespace/testing';
import { apples, Basket } from './apples.ts';

test('a picked apple goes in the basket', () => {
  const space = createSpace(apples, { seed: 1 });
  space.advance({ seconds: 1 });
  player(space).click('apple');
  expect(space.world.get(Basket).apples).toBe(1);
});

test('the game replays exactly', () => {
  expect(() => checkDeterminism(apples)).not.toThrow();
});
