import { afterAll, beforeAll, expect, test } from 'vitest';
import { openPage } from '../parity/open-page.js';
import { scenes } from '../parity/scenes.ts';

let opened, results;
beforeAll(async () => {
  opened = await openPage();
  results = await opened.call('compare.ts', 'compareEngines', { width: 240, height: 160 });
});
afterAll(() => opened?.close());

test.each(scenes)('$name: every pair of engines agrees', ({ name, limit }) => {
  const { pairs } = results.find((result) => result.name === name);
  expect(pairs).toHaveLength(3);
  for (const { engines, iou, color } of pairs) {
    expect(iou, `the IoU of ${engines}`).toBeGreaterThanOrEqual(0.99);
    expect(color, `the colour difference of ${engines}`).toBeLessThanOrEqual(limit);
  }
});
