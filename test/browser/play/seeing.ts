import { picture } from '../browser.ts';

export const PAGE = 'test/browser/play/index.html';
export const ENGINES = ['three', 'babylon', 'playcanvas'];
export const SMALL = { viewport: { width: 160, height: 120 } };

/** The box and the background, as {@link colours} gives them. */
export const LIT_SCENE = ['red', 'blue'];

const NAMES = { '100': 'red', '010': 'green', '001': 'blue', '110': 'yellow', '101': 'page', '000': 'black' };

export const nameOf = (rgb) => NAMES[rgb.map((channel) => Number(channel > 100)).join('')] ?? String(rgb);

/** The colours in the middle and near the bottom left corner of a picture. */
export const coloursIn = ({ at }) => [nameOf(at(0.5, 0.5)), nameOf(at(0.05, 0.95))];

export const colours = async (page) => coloursIn(await picture(page));

/** What the page holds once garbage is collected. The browser counts nodes that are detached but still referred to. */
export async function holdings(page) {
  const devtools = await page.context().newCDPSession(page);
  // Losing a context queues an event, which keeps its canvas alive until it is delivered.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 250)));
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await devtools.send('Memory.getDOMCounters');
  await devtools.detach();
  return { nodes, listeners, contexts: await page.evaluate(() => liveContexts()) };
}
