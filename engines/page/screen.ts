import type { Source } from 'gamespace';
import type { Engine, Renderer } from '../engine.ts';

/** One engine on one canvas, which it keeps the size of its element. */
export class Screen {
  readonly engine: Engine;
  readonly canvas: HTMLCanvasElement;
  readonly renderer: Renderer;
  isLost = false;
  private readonly maxPixelRatio: number;
  private readonly resizing: ResizeObserver;
  private readonly listening = new AbortController();
  private size: { width: number; height: number };
  private fitted = { width: 0, height: 0 };
  private fraction = 1;

  /** Starts an engine out of sight in `frame`, and resolves once it has drawn the game. */
  static async open(
    engine: Engine,
    source: Source,
    frame: HTMLElement,
    maxPixelRatio: number,
  ): Promise<Screen> {
    const canvas = frame.ownerDocument.createElement('canvas');
    Object.assign(canvas.style, {
      position: 'absolute',
      inset: '0',
      width: '100%',
      height: '100%',
      visibility: 'hidden',
      touchAction: 'none',
    });
    canvas.dataset.engine = engine.name;
    frame.prepend(canvas);
    let screen: Screen | undefined;
    try {
      screen = new Screen(engine, canvas, await engine.start(canvas, source), maxPixelRatio);
      screen.draw(1);
      await screen.renderer.ready?.();
      screen.draw(1);
      return screen;
    } catch (thrown) {
      screen?.dispose();
      canvas.remove();
      throw thrown;
    }
  }

  private constructor(engine: Engine, canvas: HTMLCanvasElement, renderer: Renderer, maxPixelRatio: number) {
    this.engine = engine;
    this.canvas = canvas;
    this.renderer = renderer;
    this.maxPixelRatio = maxPixelRatio;
    this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
    // Resizing clears a canvas, and this runs after the frame's own draw, so it must draw again.
    this.resizing = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      if (this.fit()) this.draw(this.fraction);
    });
    this.resizing.observe(canvas);
  }

  /** Shows the canvas, and calls back if its WebGL context is lost or comes back. */
  reveal(onLost: () => void, onRestored: () => void): void {
    const { signal } = this.listening;
    this.canvas.style.visibility = '';
    this.canvas.addEventListener('webglcontextrestored', onRestored, { signal });
    const lose = (event: Event): void => {
      // Without this the browser never offers the context again.
      event.preventDefault();
      this.isLost = true;
      onLost();
    };
    this.canvas.addEventListener('webglcontextlost', lose, { signal });
  }

  draw(fraction: number): void {
    if (this.isLost) return;
    this.fit();
    this.renderer.adapter.frame((this.fraction = fraction));
    this.renderer.render();
  }

  dispose(): void {
    this.listening.abort();
    this.resizing.disconnect();
    this.canvas.remove();
    this.renderer.dispose();
  }

  /** The pixel ratio is read each time, as it changes with zoom and from one monitor to the next. */
  private fit(): boolean {
    const ratio = Math.min(devicePixelRatio, this.maxPixelRatio);
    const width = Math.max(Math.round(this.size.width * ratio), 1);
    const height = Math.max(Math.round(this.size.height * ratio), 1);
    if (this.isLost || (width === this.fitted.width && height === this.fitted.height)) return false;
    this.fitted = { width, height };
    this.renderer.resize(width, height);
    return true;
  }
}
