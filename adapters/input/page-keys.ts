const MODIFIER = /^(Control|Alt|Meta|Shift)/;
const STEERING = /^(Arrow|Page|Home$|End$)/;
const PRESSING = /^(Space|Enter|NumpadEnter)$/;

const STEERED = 'input[type=range], input[type=radio], [role=slider]';
const PRESSED =
  'button, a[href], summary, [role=button], input:is([type=button], [type=submit], [type=reset], [type=checkbox], [type=file], [type=color])';
const TYPED_IN = 'input, textarea, select';

/** The element that an event began at, even inside a shadow root. */
function originOf(event: Event): HTMLElement | undefined {
  const [origin] = event.composedPath() as Partial<HTMLElement>[];
  return origin.matches && (origin as HTMLElement);
}

/** Returns a test for the key presses that belong to the browser or to a control, and not to the game. */
export function watchPageKeys(page: Window, signal: AbortSignal): (event: KeyboardEvent) => boolean {
  // `:focus-visible` cannot tell how a control got the focus, as the first key press turns it on.
  let pointedAt: Element | null | undefined;
  const notePointer = (event: Event): void => {
    const origin = originOf(event);
    pointedAt = origin?.closest('label')?.control ?? origin?.closest(`${STEERED}, ${PRESSED}`);
  };
  const noteFocus = (event: Event): void => {
    if (originOf(event) !== pointedAt) pointedAt = undefined;
  };
  const noteTab = ({ code }: KeyboardEvent): void => {
    if (code === 'Tab') pointedAt = undefined;
  };
  page.addEventListener('pointerdown', notePointer, { capture: true, signal });
  page.addEventListener('focusin', noteFocus, { capture: true, signal });
  page.addEventListener('keydown', noteTab, { capture: true, signal });

  return (event) => {
    if ((event.ctrlKey || event.metaKey || event.altKey) && !MODIFIER.test(event.code)) return true;
    const focused = originOf(event);
    if (focused === undefined) return false;
    if (focused.matches(STEERED)) return focused !== pointedAt && STEERING.test(event.code);
    if (focused.matches(PRESSED)) return focused !== pointedAt && PRESSING.test(event.code);
    return focused.matches(TYPED_IN) || focused.isContentEditable;
  };
}
