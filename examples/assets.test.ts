import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { gamespaceAssets } from 'gamespace/vite';
import manifest from './assets.json' with { type: 'json' };

test('the committed manifest describes the committed models. `npm start` renews it', async () => {
  const root = mkdtempSync(join(tmpdir(), 'gamespace-manifest-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const server = await createServer({
    configFile: false,
    root,
    plugins: [gamespaceAssets({ dir: join(import.meta.dirname, 'public') })],
    server: { middlewareMode: true, ws: false, watch: null },
  });
  await server.close();
  expect(manifest).toEqual(JSON.parse(readFileSync(join(root, 'assets.json'), 'utf8')));
});
