// @vitest-environment happy-dom
import { useWorld } from 'gamespace/adapters/react';
import { Shape, Transform } from 'gamespace/scene';
import { act, createElement, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, test, vi } from 'vitest';
import { sandbox } from './sandbox.ts';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

function mounted(source) {
  const select = vi.fn((world, kind) =>
    world
      .query(Shape)
      .flatMap((entity) => (world.get(entity, Shape).kind === kind ? [world.get(entity, Shape).color] : [])),
  );
  const rendered = vi.fn();
  function Colors({ source, kind }) {
    rendered();
    return useWorld(source, (world) => select(world, kind)).join();
  }
  const element = document.createElement('div');
  const root = createRoot(element);
  const render = (props) =>
    act(() =>
      root.render(createElement(StrictMode, {}, createElement(Colors, { source, kind: 'box', ...props }))),
    );
  render();
  return { element, root, render, rendered, select };
}

test('a component shows the world, and renders again only when what it reads has changed', () => {
  const game = sandbox();
  const { element, rendered } = mounted(game.space);
  let box;
  act(() => void (box = game.act((world) => world.spawn(Shape({ color: '#f00' })))));
  expect(element.textContent).toBe('#f00');
  rendered.mockClear();
  act(() => void game.act((world) => world.add(box, Transform({ position: { x: 1 } }))));
  expect(rendered).not.toHaveBeenCalled();
});

test('it follows a new selector, a restore and a new source, and lets go when unmounted', () => {
  const [game, other] = [sandbox(), sandbox()];
  const empty = game.space.snapshot();
  game.act((world) => world.spawn(Shape({ kind: 'cone', color: '#0f0' })));
  other.act((world) => world.spawn(Shape({ color: '#00f' })));
  const { element, root, render, select } = mounted(game.space);
  render({ kind: 'cone' });
  expect(element.textContent).toBe('#0f0');
  act(() => game.space.restore(empty));
  expect(element.textContent).toBe('');
  render({ source: other.space });
  expect(element.textContent).toBe('#00f');
  act(() => root.unmount());
  select.mockClear();
  for (const each of [game, other]) each.act();
  expect(select).not.toHaveBeenCalled();
});
