import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { sourceAliases } from '../../scripts/entries.js';
import { launchChromium } from '../browser/chromium.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Opens an empty page in Chromium that may import the repository's modules, under a strict content
 * security policy. `call(module, name, ...args)` runs an export there, and rejects if the page logs an error.
 */
export async function openPage() {
  const server = await createServer({
    configFile: false,
    root,
    cacheDir: '.output/vite-parity',
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    optimizeDeps: { entries: ['test/parity/*.ts'] },
    server: {
      ...{ host: '127.0.0.1', port: 0, hmr: false, watch: null },
      headers: { 'Content-Security-Policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
    },
  });
  await server.listen();
  const browser = await launchChromium().catch(async (error) => {
    await server.close();
    throw error;
  });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error' || /GL_INVALID|WebGL: /.test(message.text())) errors.push(message.text());
  });
  await page.goto(`${server.resolvedUrls.local[0]}test/parity/page.html`);
  return {
    page,
    async call(module, name, ...args) {
      // It is text because Vitest rewrites the imports in a function.
      const result = await page.evaluate(
        `import('/test/parity/${module}').then((exports) => exports.${name}(...${JSON.stringify(args)}))`,
      );
      if (errors.length > 0) throw new Error(`The page logged:\n${errors.splice(0).join('\n')}`);
      return result;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
