import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from './samples.ts';

const read = (path) => readFileSync(join(root, path), 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, code]) => code).sort();

test('docs/errors.md explains every error code and no other', () => {
  const [union] = /type ErrorCode =[^;]+/.exec(read('gamespace/model/error.ts'));
  const [, section] = read('docs/errors.md').split(/^## /m);
  expect(captures(section, /^\| `([^`]+)`/gm)).toEqual(captures(union, /'([^']+)'/g));
});
