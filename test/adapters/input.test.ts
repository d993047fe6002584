import { Window } from 'happy-dom';
import { afterEach, describe, expect, test } from 'vitest';
import * as z from 'zod';
import { command, createSpace, defineGame, input, state, system } from 'gamespace';
import { keyboard } from 'gamespace/adapters/input';

const Walk = input(
  'Walk',
  z.object({
    x: z.number().min(-1).max(1).default(0),
    throttle: z.number().min(0).default(0),
    run: z.boolean().default(false),
  }),
);
const Seen = state('Seen', z.object({ xs: z.array(z.number()).default([]) }));
const watch = system('watch', ({ world, input }) =>
  world.set(Seen, { xs: [...world.get(Seen).xs, input(Walk).x] }),
);
const game = defineGame({ name: 'walk', version: 1, model: [Walk, Seen], rules: [watch] });
const keys = keyboard(Walk, {
  x: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
  run: ['ShiftLeft', 'Space'],
});

const windows = [];
afterEach(() => Promise.all(windows.splice(0).map((window) => window.happyDOM.close())));

function start(options = {}) {
  const window = new Window();
  windows.push(window);
  const { body } = window.document;
  const space = createSpace(game, options);
  const sent = [];
  space.commands$.subscribe(({ payload }) => sent.push(payload));
  const device = keys(space, body);
  const key =
    (type) =>
    (code, { on = body, ...init } = {}) => {
      const event = new window.KeyboardEvent(type, { code, bubbles: true, cancelable: true, ...init });
      on.dispatchEvent(event);
      return event;
    };
  /** The x that the rules see in each of the next ticks. */
  const seen = (ticks) => {
    space.advance({ ticks });
    return space.world.get(Seen).xs.slice(-ticks);
  };
  return { window, body, space, sent, device, seen, down: key('keydown'), up: key('keyup') };
}

test('held keys set the fields of an input until they are released', () => {
  const { down, up, seen, sent } = start();
  down('KeyD');
  down('ShiftLeft');
  expect(seen(2)).toEqual([1, 1]);
  expect(sent.at(-1)).toEqual({ x: 1, throttle: 0, run: true });
  down('ArrowLeft');
  expect(seen(1)).toEqual([0]);
  up('KeyD');
  expect(seen(1)).toEqual([-1]);
});

test('only a change is sent', () => {
  const { down, up, seen, sent } = start();
  down('KeyD');
  seen(3);
  down('KeyD', { repeat: true });
  down('ArrowRight');
  down('KeyQ');
  up('KeyD');
  expect(seen(3)).toEqual([1, 1, 1]);
  expect(sent).toHaveLength(1);
});

test('each tap between two ticks is seen, in order', () => {
  const { down, up, seen } = start();
  for (const code of ['KeyD', 'KeyD', 'KeyA']) {
    down(code);
    up(code);
  }
  expect(seen(6)).toEqual([1, 0, 1, -1, 0, 0]);
});

test.each([
  ['the window loses focus', ({ window }) => window.dispatchEvent(new window.Event('blur'))],
  [
    'the page is hidden',
    ({ window }) => {
      Object.defineProperty(window.document, 'hidden', { value: true });
      window.document.dispatchEvent(new window.Event('visibilitychange'));
    },
  ],
  ['Command comes up', ({ up }) => up('MetaLeft')],
  ['the device is disposed', ({ device }) => device.dispose()],
])('a release is recorded when %s', (_, interrupt) => {
  const playing = start();
  playing.down('KeyD');
  playing.seen(1);
  interrupt(playing);
  expect(playing.seen(1)).toEqual([0]);
  expect(playing.sent.map(({ x }) => x)).toEqual([1, 0]);
});

test('a bound key does not scroll the page, and shortcuts and other keys are left alone', () => {
  const { down, seen } = start();
  for (const modifier of ['ctrlKey', 'metaKey', 'altKey'])
    expect(down('KeyD', { [modifier]: true }).defaultPrevented).toBe(false);
  expect(down('KeyQ').defaultPrevented).toBe(false);
  expect(seen(1)).toEqual([0]);
  expect(down('ArrowRight').defaultPrevented).toBe(true);
});

test.each(['input', 'textarea', 'select'])(
  'keys typed in a %s are left alone, but a release counts',
  (tag) => {
    const { window, body, down, up, seen } = start();
    const on = body.appendChild(window.document.createElement(tag));
    down('KeyA');
    expect(down('KeyD', { on }).defaultPrevented).toBe(false);
    expect(seen(1)).toEqual([-1]);
    up('KeyA', { on });
    expect(seen(1)).toEqual([0]);
  },
);

test('the input follows the real keys after a restore, and in a space made from a snapshot', () => {
  const { space, down, up, seen } = start();
  const atRest = space.snapshot();
  down('KeyD');
  seen(1);
  const walking = space.snapshot();
  space.restore(atRest);
  expect(seen(1)).toEqual([1]);
  up('KeyD');
  space.restore(walking);
  expect(seen(1)).toEqual([0]);
  expect(start({ snapshot: walking }).seen(1)).toEqual([0]);
});

test('keys are the page’s again once the device or the space is disposed', () => {
  const [first, second] = [start(), start()];
  first.device.dispose();
  expect(first.down('KeyD').defaultPrevented).toBe(false);
  second.down('KeyA');
  second.space.dispose();
  expect(second.down('KeyD').defaultPrevented).toBe(false);
  expect(() => second.device.dispose()).not.toThrow();
});

describe('bad bindings are refused with the cause', () => {
  test.each([
    [{ y: { positive: ['KeyW'] } }, /Walk\.y: the fields are x, throttle, run/],
    [{ x: ['KeyW'] }, /a number takes \{ negative, positive \}/],
    [{ run: { positive: ['KeyW'] } }, /a boolean takes a list/],
    [{ run: ['w'] }, /"w" is not a KeyboardEvent\.code/],
    [{ x: {} }, /no key is given/],
    [{ throttle: { negative: ['KeyS'] } }, /does not allow -1/],
  ])('%j', (bindings, message) => expect(() => keyboard(Walk, bindings)).toThrow(message));

  test('a command in place of an input', () => {
    expect(() => keyboard(command('Jump'), {})).toThrow(/defined with `input`/);
  });
});
