import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { createServer } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium.js';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * Serves the repository on loopback, with the gallery's settings, and starts Chromium for the tests
 * of one file. Returns `open(path, options)`, which gives a page that is closed after the test. A
 * test fails if its page logged an error that it did not take out of `page.errors`.
 */
export function useBrowser({ root = '.' } = {}) {
  let server, browser;
  const pages = [];

  beforeAll(async () => {
    server = await createServer({
      configFile: inRepository('examples/vite.config.ts'),
      root: inRepository(root),
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, open: false, hmr: false, watch: null },
    });
    await server.listen();
    browser = await launchChromium();
  });

  afterEach(async () => {
    const closing = pages.splice(0);
    const errors = closing.flatMap((page) => page.errors);
    await Promise.all(closing.map((page) => page.context().close()));
    expect(errors).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async function open(path = 'test/browser/blank.html', options = {}) {
    const context = await browser.newContext({ viewport: { width: 480, height: 320 }, ...options });
    const page = Object.assign(await context.newPage(), { errors: [] });
    pages.push(page);
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => page.errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
    await page.goto(new URL(path, server.resolvedUrls.local[0]).href);
    return page;
  };
}

/** What a page shows, with `at(x, y)` giving the red, green and blue at a point from 0 to 1. */
export async function picture(page) {
  const png = PNG.sync.read(await page.screenshot());
  const at = (x, y) => {
    const start = (Math.floor(y * png.height) * png.width + Math.floor(x * png.width)) * 4;
    return [...png.data.subarray(start, start + 3)];
  };
  return Object.assign(png, { at });
}
