import { Show } from '../../adapters/ui-board.ts';
import { useBrowser } from '../browser.ts';

const SCRIPT = 'test/browser/panels/page.ts';

/** Returns a function that opens panels and a keyboard with no engine, under a strict CSP. Ticks are run by hand. */
export function useBoard() {
  const open = useBrowser({ entries: [SCRIPT] });

  return async function openBoard(panels, viewport = { width: 800, height: 500 }) {
    const page = await open(undefined, { viewport });
    await page.route('**/strict.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        headers: { 'Content-Security-Policy': "default-src 'self'" },
        body: `<!doctype html><script type="module" src="/${SCRIPT}"></script>`,
      }),
    );
    await page.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
    await page.goto(new URL('/strict.html', page.url()).href);

    const run = (ticks = 1) => page.evaluate((ticks) => window.run(ticks), ticks);
    const show = async (panel, name = 'panel') => {
      await page.evaluate((command) => void window.space.send(command), Show({ name, panel }));
      await run();
    };
    for (const [name, panel] of Object.entries(panels)) await show(panel, name);
    return { page, run, show };
  };
}
