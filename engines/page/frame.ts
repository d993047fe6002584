import { GamespaceError } from 'gamespace';

/** Makes the element that a view's canvas and panels fill. */
export function createFrame(into: HTMLElement): HTMLElement {
  const given: unknown = into;
  const document = (given as Partial<HTMLElement> | null | undefined)?.ownerDocument;
  if (!document) {
    throw new GamespaceError('invalid-argument', `\`into\` must be an element, got ${String(given)}`);
  }
  if (into.localName === 'canvas') {
    throw new GamespaceError(
      'invalid-argument',
      '`into` cannot be a canvas, as each engine gets a new one. Give an element that can hold it, such as a div',
    );
  }
  const frame = document.createElement('div');
  frame.className = 'gamespace';
  Object.assign(
    frame.style,
    { overflow: 'hidden' },
    into === document.body
      ? { position: 'fixed', inset: '0' }
      : // The ratio counts only where `into` has no height of its own, which would leave nothing to see.
        { position: 'relative', width: '100%', height: '100%', aspectRatio: '16 / 9' },
  );
  into.append(frame);
  return frame;
}
