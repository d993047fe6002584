import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FILES } from './files.js';

test.each(Object.keys(FILES))('%s is what `npm run art` makes, and is small', async (name) => {
  const committed = readFileSync(new URL(`../public/${name}`, import.meta.url));
  expect(committed.equals(await FILES[name]())).toBe(true);
  expect(committed.length).toBeLessThan(150_000);
});
