/** Makes the element that a view's canvas and panels fill. */
export function createFrame(into: HTMLElement): HTMLElement {
  const frame = into.ownerDocument.createElement('div');
  frame.className = 'gamespace';
  const isPage = into === into.ownerDocument.body;
  Object.assign(
    frame.style,
    isPage ? { position: 'fixed', inset: '0' } : { position: 'relative', width: '100%', height: '100%' },
  );
  frame.style.overflow = 'hidden';
  // This counts only where `into` has no height of its own, which would leave nothing to see.
  if (!isPage) frame.style.aspectRatio = '16 / 9';
  into.append(frame);
  return frame;
}
