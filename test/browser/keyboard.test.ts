import { expect, test } from 'vitest';
import { say, volumeSlider } from '../adapters/ui-board.ts';
import { useBoard } from './panels/board.ts';

const openBoard = useBoard();

async function start() {
  const { page, run } = await openBoard({ panel: { items: [volumeSlider(), say('Yes')] } });
  /** Taps a key, and returns all that the game was sent since the last tap. */
  const tap = async (key) => {
    await page.keyboard.press(key);
    return (await run(3)).map(({ type, payload }) => (type === 'Steer' ? payload : type));
  };
  return { page, run, tap };
}

const REST = { x: 0, jump: false };
const STEP_RIGHT = [{ ...REST, x: 1 }, REST];

test('a tap between two ticks is held for one tick', async () => {
  const { page, run } = await start();
  await page.keyboard.press('ArrowRight');
  expect([await run(), await run(), await run()]).toMatchObject([
    [{ payload: { x: 1 } }],
    [{ payload: { x: 0 } }],
    [],
  ]);
});

test('a release is recorded when the window loses focus', async () => {
  const { page, run } = await start();
  await page.keyboard.down('ArrowLeft');
  expect(await run()).toMatchObject([{ payload: { x: -1 } }]);
  await page.evaluate(() =>
    document.body.appendChild(document.createElement('iframe')).contentWindow.focus(),
  );
  expect(await run()).toMatchObject([{ payload: REST }]);
});

test('a control that was reached with Tab keeps its own keys', async () => {
  const { page, tap } = await start();
  await page.keyboard.press('Tab');
  expect(await tap('ArrowRight')).toEqual(['SetVolume']);
  await page.keyboard.press('Tab');
  expect(await tap('Space')).toEqual(['Say']);
  expect(await tap('ArrowRight')).toEqual(STEP_RIGHT);
});

test('after a control was used with the mouse, keys are the game’s', async () => {
  const { page, run, tap } = await start();
  for (const target of [page.getByRole('slider'), page.getByText('Volume')]) {
    await target.click();
    await run();
    expect(await tap('ArrowRight')).toEqual(STEP_RIGHT);
    expect(await tap('ArrowRight')).toEqual(STEP_RIGHT);
  }
  await page.getByRole('button').click();
  await run();
  expect(await tap('Space')).toEqual([{ ...REST, jump: true }, REST]);
  await page.keyboard.press('Shift+Tab');
  expect(await tap('ArrowRight')).toEqual(['SetVolume']);
});

test('typing, even inside a shadow root, and shortcuts send nothing', async () => {
  const { page, tap } = await start();
  expect(await tap('Control+ArrowRight')).toEqual([]);
  await page.evaluate(() => {
    const root = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    root.appendChild(document.createElement('input')).focus();
  });
  expect(await tap('Space')).toEqual([]);
  expect(await page.getByRole('textbox').inputValue()).toBe(' ');
});
