import type { Immutable, Message, Source } from 'gamespace';
import { sliderCommand, type PanelItem } from 'gamespace/scene';
import { first, type Subscription } from 'rxjs';
import { create, setAttribute, setText } from './dom.ts';

export type Item = Immutable<PanelItem>;
type ItemOf<Kind> = Extract<Item, { kind: Kind }>;
type Control = ItemOf<'button' | 'slider'>;

/** The elements of one item. It is only ever shown items of the kind that it was made for. */
export interface ItemView<Shown extends Item = Item> {
  readonly element: HTMLElement;
  show(item: Shown): void;
}

/** How long a moved slider waits for the game to agree, which allows for a trip over a network. */
const SLIDER_PATIENCE_SECONDS = 0.25;

export function createItemView(kind: Item['kind'], source: Source, document: Document): ItemView {
  return { text: textView, button: buttonView, slider: sliderView }[kind](document, source);
}

/** Stored commands have their keys in order, so equal commands give equal text. */
export function commandKey({ send }: Control): string {
  return JSON.stringify(send);
}

function textView(document: Document): ItemView<ItemOf<'text'>> {
  const element = create(document, 'p', 'text', { dir: 'auto', 'aria-atomic': 'true' });
  return {
    element,
    show({ text, style }) {
      setText(element, text);
      setAttribute(element, 'data-style', style);
    },
  };
}

/** Sends a control's commands with their timing. A control that says or does something else is a new target. */
function pressTimer(document: Document, source: Source) {
  let target = '';
  let shownAt = 0;
  return {
    show(control: Control): void {
      const shown = JSON.stringify([control.label, control.enabled, commandKey(control)]);
      if (shown !== target) shownAt = document.defaultView!.performance.now();
      target = shown;
    },
    send(command: Message, { timeStamp }: Event): void {
      source.send(command, { press: { at: timeStamp, shownAt } });
    },
  };
}

function buttonView(document: Document, source: Source): ItemView<ItemOf<'button'>> {
  const element = create(document, 'button', 'button', { type: 'button', 'aria-live': 'off' });
  const label = create(document, 'span', 'label', { dir: 'auto' });
  const note = create(document, 'span', 'note', { dir: 'auto' });
  element.append(label, note);

  const presses = pressTimer(document, source);
  let shown: ItemOf<'button'>;
  element.addEventListener('click', (event) => {
    if (shown.enabled) presses.send(shown.send, event);
  });

  return {
    element,
    show(button) {
      shown = button;
      presses.show(button);
      setText(label, button.label);
      setText(note, button.note);
      setAttribute(element, 'aria-label', button.label);
      setAttribute(element, 'aria-description', button.note);
      // `disabled` would drop the focus of someone who has just pressed it.
      setAttribute(element, 'aria-disabled', button.enabled ? '' : 'true');
    },
  };
}

function sliderView(document: Document, source: Source): ItemView<ItemOf<'slider'>> {
  const element = create(document, 'label', 'slider', { dir: 'auto', 'aria-live': 'off' });
  const label = create(document, 'span', 'label');
  const range = create(document, 'input', 'range', { type: 'range' });
  const [minLabel, maxLabel] = [0, 1].map(() =>
    create(document, 'span', 'note', { dir: 'auto', 'aria-hidden': 'true' }),
  );
  element.append(label, range, minLabel, maxLabel);

  const presses = pressTimer(document, source);
  let shown: ItemOf<'slider'>;
  let isDragged = false;
  let waiting: Subscription | undefined;

  const showValue = (): void => {
    const isPlayers = isDragged || (waiting && !waiting.closed);
    if (!isPlayers) range.value = String(shown.value);
  };

  // A rejected command changes nothing, so no update will come to put the thumb back.
  const awaitVerdict = (): void => {
    const due = source.tick + SLIDER_PATIENCE_SECONDS * source.tickRate;
    const earlier = waiting;
    waiting = source.changes$.pipe(first(({ tick, reset }) => reset || tick >= due, null)).subscribe();
    waiting.add(showValue);
    earlier?.unsubscribe();
  };

  range.addEventListener('input', (event) => {
    const command = sliderCommand(shown, Number(range.value));
    awaitVerdict();
    presses.send(command, event);
  });
  range.addEventListener('pointerdown', ({ button }) => (isDragged = button === 0 && shown.enabled));
  for (const ending of ['pointerup', 'pointercancel', 'lostpointercapture', 'blur']) {
    range.addEventListener(ending, () => {
      if (!isDragged) return;
      isDragged = false;
      showValue();
    });
  }

  return {
    element,
    show(slider) {
      shown = slider;
      presses.show(slider);
      setText(label, slider.label);
      setText(minLabel, slider.minLabel);
      setText(maxLabel, slider.maxLabel);
      setAttribute(range, 'aria-label', slider.label);
      setAttribute(range, 'aria-description', [slider.minLabel, slider.maxLabel].filter(Boolean).join(' – '));
      for (const limit of ['min', 'max', 'step'] as const) setAttribute(range, limit, String(slider[limit]));
      range.toggleAttribute('disabled', !slider.enabled);
      isDragged &&= slider.enabled;
      showValue();
    },
  };
}
