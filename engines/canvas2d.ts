import { canvas2dAdapter } from 'gamespace/adapters/canvas2d';
import type { Engine } from './engine.ts';

/** Draws from above in flat colours, for machines with no WebGL. */
export function canvas2d(): Engine {
  return {
    name: 'canvas2d',
    start(canvas, source) {
      const adapter = canvas2dAdapter(source, { canvas });
      return Promise.resolve({
        adapter,
        resize: (width, height) => Object.assign(canvas, { width, height }),
        render: () => adapter.render(),
        dispose: () => adapter.dispose(),
      });
    },
  };
}
