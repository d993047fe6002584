import * as z from 'zod';
import { component, derive, named, plugin, system } from 'gamespace';
import { button, Panel, text } from 'gamespace/scene';
import { ChooseView, Lost, PlayAgain, VIEWS, type View } from './model.ts';
import { Viewing } from './views.ts';

const ABOUT_VIEWS: Record<View, { label: string; hint: string }> = {
  orbit: { label: 'Look around', hint: 'Drag to turn, and scroll to zoom.' },
  follow: { label: 'Follow', hint: 'The camera comes along.' },
  'first-person': { label: 'My own eyes', hint: 'Drag to turn your head.' },
};

/** The facts that the panel shows, so that it is rebuilt only when one of them changes. */
const Status = component(
  'Status',
  z.object({ lost: z.int().default(0), view: z.enum(VIEWS).default('orbit') }),
);
const status = named('status');

const count = system('count', ({ world }) => {
  world.set(status, Status, { lost: world.query(Lost).length, view: world.get(Viewing).view });
});

const showStatus = derive(Status, Panel, ({ lost, view }) => ({
  title: lost > 0 ? `${lost} ${lost > 1 ? 'lanterns' : 'lantern'} to find` : 'All the lanterns are home!',
  items: [
    text(`Click a lantern, or walk with the arrow keys. ${ABOUT_VIEWS[view].hint}`, { style: 'quiet' }),
    ...VIEWS.map((each) => button(ABOUT_VIEWS[each].label, ChooseView({ view: each }))),
    ...(lost > 0 ? [] : [button('Play again', PlayAgain())]),
  ],
}));

export const panels = plugin({
  name: 'panels',
  model: [Status],
  setup({ world }) {
    world.spawn(status, Status({ lost: world.query(Lost).length }), Panel({ anchor: 'bottom' }));
  },
  rules: [count, showStatus],
});
