import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inRepository, useChromium } from './browser.ts';
import { colours, ENGINES, LIT_SCENE } from './play/seeing.ts';
import { buildSite, serveSite } from './production.ts';

const open = useChromium();
const patiently = { timeout: 30_000 };
let folder, site;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'gamespace-isolation-'));
  await buildSite(inRepository('test/browser/isolation'), folder);
  site = await serveSite(folder, { 'Content-Security-Policy': "default-src 'self'" });
});

afterAll(async () => {
  await site?.close();
  rmSync(folder, { recursive: true });
});

async function startAndClickBox(starter, engine) {
  const page = await open(site.url, { viewport: { width: 320, height: 240 } });
  // zod tries `new Function` once as it loads, and does without. That refusal shows that the policy
  // is in force, and any other fails the test.
  await expect.poll(() => page.errors, patiently).toEqual([expect.stringContaining('script-src')]);
  page.errors.length = 0;
  await page.evaluate(([starter, engine]) => window[starter](engine), [starter, engine]);
  await expect.poll(() => colours(page), patiently).toEqual(LIT_SCENE);
  await page.mouse.click(160, 120);
  return page;
}

describe.each(ENGINES)("on %s, a production build under default-src 'self'", (engine) => {
  test('draws, takes clicks and shows panels', async () => {
    const page = await startAndClickBox('playHere', engine);
    await page.getByRole('button', { name: 'Ring' }).click();
    await expect.poll(() => page.evaluate(() => taps()), patiently).toEqual(['box', 'button']);
  });

  test('draws a space that runs in a worker, and sends clicks back to it', async () => {
    const page = await startAndClickBox('playInWorker', engine);
    await expect.poll(() => page.evaluate(() => taps()), patiently).toEqual(['box']);
    expect(page.workers()).toHaveLength(1);
  });
});
