import { sameData, type Source, type WorldView } from 'gamespace';
import { useCallback, useRef, useSyncExternalStore } from 'react';

/**
 * Reads plain data from a running game. The component renders again after each tick that changes what
 * `select` returns, which is compared by value, so it may build a new list or object each time.
 */
export function useWorld<Selected>(source: Source, select: (world: WorldView) => Selected): Selected {
  const last = useRef<{ selected: Selected }>(undefined);
  const subscribe = useCallback(
    (notify: () => void) => {
      const subscription = source.changes$.subscribe(notify);
      return () => subscription.unsubscribe();
    },
    [source],
  );
  const read = (): Selected => {
    const selected = select(source.world);
    if (last.current === undefined || !sameData(last.current.selected, selected)) last.current = { selected };
    return last.current.selected;
  };
  return useSyncExternalStore(subscribe, read, read);
}
