import { playerEntity, type InputType, type Source } from 'gamespace';
import { keyMap, type FieldValues, type KeyBindings } from './bindings.ts';
import type { Device } from './device.ts';
import { HeldKeys } from './held-keys.ts';
import { watchPageKeys } from './page-keys.ts';

/**
 * A device that holds an input's fields while keys are down, wherever the focus is in the page:
 * `keyboard(Walk, { x: { negative: ['ArrowLeft'], positive: ['ArrowRight'] }, run: ['ShiftLeft'] })`.
 */
export function keyboard<Value>(type: InputType<Value>, bindings: NoInfer<KeyBindings<Value>>): Device {
  const keys = keyMap(type, bindings);

  return (source, { ownerDocument }) => {
    const page = ownerDocument.defaultView!;
    const listening = new AbortController();
    const { signal } = listening;
    const belongsToPage = watchPageKeys(page, signal);
    const held = new HeldKeys();
    let sent = heldInWorld(source, type);

    const sendChange = (codes: ReadonlySet<string> = held.codes): void => {
      const values = keys.valuesFor(codes);
      if (signal.aborted || Object.keys(values).every((field) => values[field] === sent[field])) return;
      sent = values;
      source.send({ type: type.id, payload: values });
    };

    const releaseAll = (): void => {
      held.releaseAll();
      sendChange();
    };

    const press = (event: KeyboardEvent): void => {
      if (!keys.codes.has(event.code) || belongsToPage(event)) return;
      event.preventDefault();
      if (held.set(event.code, true)) sendChange();
    };

    const release = (event: KeyboardEvent): void => {
      // macOS reports no release of any other key while Command is down.
      if (event.code.startsWith('Meta')) return releaseAll();
      if (!held.set(event.code, false)) return;
      // Firefox presses a focused button when Space comes up.
      event.preventDefault();
      sendChange();
    };

    page.addEventListener('keydown', press, { signal });
    page.addEventListener('keyup', release, { capture: true, signal });
    page.addEventListener('blur', releaseAll, { signal });
    ownerDocument.addEventListener('visibilitychange', () => ownerDocument.hidden && releaseAll(), {
      signal,
    });

    const ticks = source.changes$.subscribe({
      next({ reset }) {
        if (reset) sent = heldInWorld(source, type);
        if (held.nextTick() || reset) sendChange();
      },
      complete: () => listening.abort(),
    });
    sendChange();

    return {
      dispose() {
        sendChange(new Set());
        listening.abort();
        ticks.unsubscribe();
      },
    };
  };
}

/** A snapshot may have been taken with a key down that nobody is holding now. */
function heldInWorld({ world, viewer }: Source, type: InputType): FieldValues {
  const player = viewer && playerEntity(world, viewer.id);
  return ((player && world.tryGet(player, type)) ?? type.resting) as FieldValues;
}
