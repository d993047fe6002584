import { GamespaceError, type EntityLike, type Source } from 'gamespace';
import type { Adapter } from 'gamespace/adapters/stage';
import type { Engine } from '../engine.ts';
import { createFrame } from './frame.ts';
import type { Loop } from './loop.ts';
import type { ErrorHandler, Overlay } from './ports.ts';
import { Screen } from './screen.ts';

/** How long a lost WebGL context may take to come back, before a new one is asked for. */
const RECOVERY_MILLISECONDS = 3000;

export interface ViewOptions {
  readonly engine: Engine;
  /** The element to fill. The document's body stands for the whole window. */
  readonly into: HTMLElement;
  /** Whether to draw the game's panels. They are drawn by default. */
  readonly panels?: boolean;
  /** The most device pixels to draw for each CSS pixel. The default is 2. */
  readonly maxPixelRatio?: number;
}

/** A picture of a running game, in a page. */
export interface View {
  /** The name of the engine that is drawing. */
  readonly engine: string;
  /** The adapter of that engine. A swap replaces it. */
  readonly adapter: Adapter;
  /** The element that holds the canvas and the panels. */
  readonly element: HTMLElement;
  /** Changes engine. The new one draws a frame before the old one goes; if it fails, the old one stays. */
  swap(engine: Engine): Promise<void>;
  /** Where in the window an entity can be clicked, in client pixels, if it is in view. */
  locate(entity: EntityLike): { x: number; y: number } | undefined;
  dispose(): void;
}

/** What every view of one game shares. */
export interface ViewContext {
  readonly source: Source;
  readonly loop: Loop;
  readonly overlay: Overlay;
  readonly onError: ErrorHandler;
}

export async function openView(context: ViewContext, options: ViewOptions): Promise<View> {
  const { source, loop, overlay, onError } = context;
  const { into, panels = true, maxPixelRatio = 2 } = options;
  if ((into as Partial<HTMLElement> | null | undefined)?.ownerDocument === undefined) {
    throw new GamespaceError(
      'invalid-argument',
      `\`into\` must be an element, got ${String(into as unknown)}`,
    );
  }
  const element = createFrame(into);
  let screen: Screen | undefined;
  let lastSwap: Promise<unknown> = Promise.resolve();
  let recovery: ReturnType<typeof setTimeout> | undefined;
  let isDisposed = false;

  const requireAlive = (): void => {
    if (isDisposed) throw new GamespaceError('engine-failed', 'This view has been disposed');
  };

  async function show(engine: Engine): Promise<void> {
    requireAlive();
    if (typeof (engine as Partial<Engine> | undefined)?.start !== 'function') {
      throw new GamespaceError(
        'invalid-argument',
        'Expected an engine, such as three(). Did you leave out the call?',
      );
    }
    const next = await Screen.open(engine, source, element, maxPixelRatio);
    if (isDisposed) next.dispose();
    requireAlive();
    const old = screen;
    (screen = next).reveal(recoverLater, recover);
    old?.dispose();
  }

  /** Swaps take turns, so the last one asked for is the one that stays. */
  function inTurn(task: () => Promise<void>): Promise<void> {
    const turn = lastSwap.then(task);
    lastSwap = turn.catch(() => {});
    return turn;
  }

  /** The renderer is disposable: a new one is built from the world, so nothing depends on an engine's own recovery. */
  function recover(): void {
    clearTimeout(recovery);
    inTurn(async () => (screen!.isLost && !isDisposed ? show(screen!.engine) : undefined)).catch(
      (error: unknown) => {
        if (isDisposed) return;
        onError(error);
        recoverLater();
      },
    );
  }

  function recoverLater(): void {
    recovery = setTimeout(recover, RECOVERY_MILLISECONDS);
  }

  try {
    await show(options.engine);
  } catch (thrown) {
    element.remove();
    throw thrown;
  }
  const shownPanels = panels ? overlay(source, { into: element }) : undefined;
  const stopDrawing = loop.onFrame((fraction) => screen!.draw(fraction));

  return {
    element,
    get engine() {
      return screen!.engine.name;
    },
    get adapter() {
      return screen!.renderer.adapter;
    },
    swap: (engine) => inTurn(() => show(engine)),
    locate(entity) {
      const at = screen!.renderer.adapter.locate(entity);
      const { left, top, width, height } = element.getBoundingClientRect();
      return at && { x: left + at.x * width, y: top + at.y * height };
    },
    dispose() {
      if (isDisposed) return;
      isDisposed = true;
      clearTimeout(recovery);
      stopDrawing();
      shownPanels?.dispose();
      screen!.dispose();
      element.remove();
    },
  };
}
