import type { Source } from 'gamespace';
import {
  createStage,
  type Adapter,
  type Backend,
  type Batch,
  type Rgb,
  type StageOptions,
  type Viewpoint,
} from 'gamespace/adapters/stage';
import { flattened } from './flatten.ts';
import { paint } from './paint.ts';

export interface Canvas2dAdapterOptions extends StageOptions {
  readonly canvas: HTMLCanvasElement;
}

export interface Canvas2dAdapter extends Adapter {
  /** Paints the scene as the last `frame` left it. */
  render(): void;
}

/** Shows a game from above in flat colours, with no WebGL. */
export function canvas2dAdapter(source: Source, options: Canvas2dAdapterOptions): Canvas2dAdapter {
  const context = options.canvas.getContext('2d', { alpha: false })!;
  // A batch's arrays are always up to date, so there is nothing to upload: they are read when painting.
  const batches = new Set<Batch>();
  let background: Rgb = [0, 0, 0];
  let viewpoint: Viewpoint;
  const ignore = (): void => {};

  const backend: Backend = {
    limits: { name: 'the Canvas 2D adapter', features: ['translucency', 'skinning'] },
    createBatch(batch) {
      batches.add(batch);
      return { update: ignore, reshape: ignore, dispose: () => batches.delete(batch) };
    },
    createLight: () => ({ update: ignore, dispose: ignore }),
    setAmbient: ignore,
    ownCamera: {
      substitute: flattened,
      setViewpoint: (next) => (viewpoint = next),
      setBackground: (color) => (background = color),
      setFog: ignore,
    },
    dispose: ignore,
  };
  return {
    ...createStage(source, backend, options),
    render: () => paint(context, batches, viewpoint, background),
  };
}
