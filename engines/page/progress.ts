import type { Assets } from 'gamespace/adapters/stage';

/** Shows a bar along the foot of a view while files load. Returns a function that stops. */
export function showProgress(assets: Assets, frame: HTMLElement): () => void {
  const bar = frame.ownerDocument.createElement('progress');
  bar.ariaLabel = 'Loading';
  Object.assign(bar.style, {
    position: 'absolute',
    inset: 'auto 25% 1rem',
    width: '50%',
    zIndex: '1',
    pointerEvents: 'none',
  });
  const subscription = assets.progress$.subscribe(({ pending, fraction }) => {
    bar.value = fraction;
    if (pending.length === 0) bar.remove();
    else if (!bar.isConnected) frame.append(bar);
  });
  return () => subscription.unsubscribe();
}
