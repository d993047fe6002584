import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gamespaceAssets } from 'gamespace/vite';
import { build, createLogger, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { character, levelFile } from '../adapters/gltf-files.ts';
import { writeFiles } from './installed.ts';

const glb = await character().glb();

function project(options) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gamespace-vite-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFiles(root, {
    'index.html': '<script type="module" src="./main.js"></script>',
    'main.js': 'import manifest from "./assets.json"; console.log(manifest);',
    'public/a.glb': glb,
  });
  return { root, configFile: false, logLevel: 'silent', plugins: [gamespaceAssets(options)] };
}

test('a build has a fresh manifest, and fails on a bad model', async () => {
  const config = project({ base: 'art' });
  const { output } = await build(config);
  expect(output[0].code).toContain('art/a.glb');
  writeFiles(config.root, { 'public/b.glb': '' });
  await expect(build(config)).rejects.toThrow('b.glb cannot be loaded: it is empty');
});

test('the dev server follows files that are added, broken, changed and deleted', async () => {
  const config = project();
  const { root } = config;
  const errors = [];
  const customLogger = { ...createLogger('silent'), error: (message) => errors.push(message) };
  const server = await createServer({ ...config, customLogger, server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const models = () => JSON.parse(readFileSync(join(root, 'assets.json'), 'utf8')).models;
  const soon = (read) => expect.poll(read, { timeout: 20_000 });
  expect(Object.keys(models())).toEqual(['a.glb']);
  await soon(() => server.watcher.getWatched()[join(root, 'public')]).toContain('a.glb');

  writeFiles(root, { 'public/b.gltf': await levelFile([{ name: 'Start' }]) });
  await soon(() => models()['b.gltf'].nodes).toEqual(['Start']);
  writeFiles(root, { 'public/a.glb': glb.slice(0, 50) });
  await soon(() => errors.join()).toContain('a.glb cannot be loaded: it is cut short');
  expect(models()['a.glb'].clips.Wave).toBe(1.1);
  rmSync(join(root, 'public/a.glb'));
  await soon(() => Object.keys(models())).toEqual(['b.gltf']);
  writeFiles(root, { 'public/b.gltf': await levelFile([{ name: 'Finish' }]) });
  await soon(async () => (await server.transformRequest('/assets.json')).code).toContain('Finish');
});
