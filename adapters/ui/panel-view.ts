import type { Immutable, Source, ValueOf } from 'gamespace';
import type { Panel } from 'gamespace/scene';
import { arrange, create, focusIn, setAttribute, setText } from './dom.ts';
import { commandKey, createItemView, type Item, type ItemView } from './items.ts';

export type PanelValue = Immutable<ValueOf<typeof Panel>>;

interface Row {
  readonly item: Item;
  readonly view: ItemView;
}

/** Items have no ids. These are the ways to recognise one after an update, surest first. */
const LIKENESSES: readonly ((item: Item) => string)[] = [
  (item) => (item.kind === 'text' ? item.text : commandKey(item) + item.label),
  (item) => (item.kind === 'text' ? '' : commandKey(item)),
  (item) => (item.kind === 'text' ? '' : item.label),
];

/** The elements of one panel, which are patched in place. */
export class PanelView {
  readonly element: HTMLElement;
  anchor: PanelValue['anchor'] = 'top-left';
  readonly #source: Source;
  readonly #title: HTMLElement;
  #rows: readonly Row[] = [];

  constructor(source: Source, document: Document) {
    this.#source = source;
    this.element = create(document, 'section', 'panel', { dir: 'auto' });
    this.#title = create(document, 'h2', 'title');
  }

  show({ title, anchor, items }: PanelValue): void {
    const { element } = this;
    const kept = matchViews(this.#rows, items);
    this.#rows = items.map((item, at) => ({
      item,
      view: kept[at] ?? createItemView(item.kind, this.#source, element.ownerDocument),
    }));
    for (const { item, view } of this.#rows) view.show(item);
    this.anchor = anchor;
    setText(this.#title, title);
    setAttribute(element, 'aria-label', title);

    const hadFocus = focusIn(element);
    const children = this.#rows.flatMap(({ item, view }, at) =>
      needsBreak(items[at - 1], item)
        ? [create(element.ownerDocument, 'div', 'break'), view.element]
        : view.element,
    );
    arrange(element, title ? [this.#title, ...children] : children);
    // Focus goes to the panel and not to a new control, which a second press would set off unread.
    if (hadFocus && !focusIn(element)) {
      element.tabIndex = -1;
      element.focus({ preventScroll: true });
    }
  }
}

/** Buttons share a line with buttons, and sliders with sliders. Text fills its own. */
function needsBreak(before: Item | undefined, item: Item): boolean {
  return before !== undefined && before.kind !== item.kind && before.kind !== 'text' && item.kind !== 'text';
}

/** For each item, the view that showed it before, if any did. */
function matchViews(rows: readonly Row[], items: readonly Item[]): (ItemView | undefined)[] {
  const views = new Array<ItemView | undefined>(items.length);
  const unclaimed = new Set(rows);
  for (const likeness of LIKENESSES) {
    if (unclaimed.size === 0) break;
    const candidates = new Map<string, Row[]>();
    for (const row of unclaimed) {
      const key = row.item.kind + likeness(row.item);
      candidates.set(key, [...(candidates.get(key) ?? []), row]);
    }
    items.forEach((item, at) => {
      const row = views[at] ? undefined : candidates.get(item.kind + likeness(item))?.shift();
      if (row && unclaimed.delete(row)) views[at] = row.view;
    });
  }
  return views;
}
