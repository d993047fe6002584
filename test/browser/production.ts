import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { inRepository } from './browser.ts';

/** Builds the page in `root` as a user would. It takes a process of its own, as the test runner sets NODE_ENV. */
export async function buildSite(root, outDir, ...flags) {
  const vite = inRepository('node_modules/vite/bin/vite.js');
  await promisify(execFile)(
    process.execPath,
    [vite, 'build', '--outDir', outDir, '--emptyOutDir', ...flags],
    {
      cwd: root,
      env: { ...process.env, NODE_ENV: 'production' },
    },
  );
}

/** Serves a built site on loopback. */
export async function serveSite(outDir, headers = {}) {
  // The browser asks for one unbidden, and logs an error if there is none.
  writeFileSync(join(outDir, 'favicon.ico'), '');
  const server = await preview({
    configFile: false,
    root: outDir,
    build: { outDir },
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
