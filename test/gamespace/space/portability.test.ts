import { execFileSync } from 'node:child_process';
import { on } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { createMirror } from 'gamespace';
import { sourceAliases } from '../../../scripts/entries.js';
import { game, playThrough } from './portable-game.ts';

let bundle;
beforeAll(async () => {
  const entry = fileURLToPath(new URL('portable-game.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    build: { write: false, lib: { entry, name: 'portable', formats: ['iife'] } },
  });
  bundle = output[0].code;
});

test('a game runs in a worker thread, and its changes rebuild it on this one', async () => {
  const script = `${bundle};
    const { parentPort } = require('node:worker_threads');
    parentPort.postMessage(portable.playThrough((changes) => parentPort.postMessage(changes)).hash());`;
  const [mirror, local] = [createMirror(game), playThrough()];
  for await (const [message] of on(new Worker(script, { eval: true }), 'message')) {
    if (typeof message === 'string') {
      expect(message).toBe(local.hash());
      break;
    }
    mirror.apply(message);
  }
  expect(mirror.world.toJSON()).toEqual(local.world.toJSON());
});

test('a game runs where code cannot be made from strings, as under a strict CSP', () => {
  const input = `${bundle};
    try { new Function(''); } catch { console.log(portable.playThrough().hash()); }`;
  const printed = execFileSync(process.execPath, ['--disallow-code-generation-from-strings'], { input });
  expect(String(printed).trim()).toBe(playThrough().hash());
});

test('a game needs no globals but those of the language and the text codecs', () => {
  const context = createContext({ TextEncoder, TextDecoder });
  expect(runInContext(`${bundle}; portable.playThrough().hash()`, context)).toBe(playThrough().hash());
});
