import { cases } from 'gamespace/conformance';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../parity/open-page.js';

let opened;
beforeAll(async () => (opened = await openPage()));
afterAll(() => opened?.close());

const resultsOf = (engine) => opened.call('engines.ts', 'conformanceOf', engine);

test.each(['three', 'babylon', 'playcanvas', 'leftHandedBabylon'])(
  '%s passes every case, under a strict content security policy',
  async (engine) => {
    expect(await resultsOf(engine)).toEqual(cases.map(({ name }) => ({ name, status: 'passed' })));
  },
);

test('the Canvas 2D adapter passes every case for the features that it declares', async () => {
  const isDeclared = (feature) => ['translucency', 'skinning'].includes(feature);
  expect(await resultsOf('canvas2d')).toMatchObject(
    cases.map(({ name, needs }) => ({ name, status: needs.every(isDeclared) ? 'passed' : 'not-applicable' })),
  );
});

test('an adapter whose colours are left in linear light fails, and is told where', async () => {
  expect(await resultsOf('linear')).toContainEqual({
    name: 'a new object is in the very next frame, in its own colour',
    status: 'failed',
    problem: expect.stringMatching(/^At \(-2, 1\) the colour should be 228 87 46, and is /),
  });
});

test('an adapter with no features is spared the cases that need one, and fails the rest if it draws nothing', async () => {
  const results = await resultsOf('blank');
  const named = (status) => results.filter((result) => result.status === status).map(({ name }) => name);
  expect(named('not-applicable')).toEqual(
    cases.filter(({ needs }) => needs.length > 0).map(({ name }) => name),
  );
  expect(named('passed')).toEqual([
    'an empty world shows the background',
    'a label stands over its object, as text',
    'a despawn or a rewind during a load leaves nothing',
  ]);
});

test.each(['three', 'babylon', 'playcanvas'])(
  "%s's own lights shine on the game's objects",
  async (engine) => {
    expect(await opened.call('own-scenes.ts', 'underOwnLight', engine)).toEqual([200, 160, 120]);
  },
);

test("under your own PlayCanvas camera, the game's ambient light still reaches its objects", async () => {
  expect(await opened.call('own-scenes.ts', 'throughOwnCamera')).toEqual([200, 160, 120]);
});
