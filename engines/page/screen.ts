import { GamespaceError, type Source } from 'gamespace';
import { configureStage } from 'gamespace/adapters/stage';
import { lostWhileStarting, type Engine, type Renderer } from '../engine.ts';
import type { Loop } from './loop.ts';
import type { ErrorHandler } from './ports.ts';

/** How long an engine may take to become ready. Time in a hidden tab, where timers crawl, is not counted. */
const PATIENCE_SECONDS = 60;

/** What a screen needs of the view that it is in. */
export interface ScreenHost {
  readonly source: Source;
  readonly loop: Loop;
  readonly onError: ErrorHandler;
  readonly frame: HTMLElement;
  readonly maxPixelRatio: number;
  /** Aborted when the view is disposed. */
  readonly closed: AbortSignal;
}

/** One engine on one canvas, which it keeps the size of its element. */
export class Screen {
  readonly engine: Engine;
  readonly renderer: Renderer;
  isLost = false;
  private readonly canvas: HTMLCanvasElement;
  private readonly host: ScreenHost;
  private readonly resizing: ResizeObserver;
  private readonly listening = new AbortController();
  private size: { width: number; height: number };
  private fitted = { width: 0, height: 0 };

  /** Starts an engine out of sight, and resolves once it has drawn the game. */
  static async open(engine: Engine, host: ScreenHost): Promise<Screen> {
    const canvas = createCanvas(host.frame);
    let screen: Screen | undefined;
    try {
      screen = new Screen(engine, canvas, await engine.start(canvas, host.source), host);
      await screen.drawFirstFrame();
      return screen;
    } catch (thrown) {
      screen?.dispose();
      canvas.remove();
      throw thrown;
    }
  }

  private constructor(engine: Engine, canvas: HTMLCanvasElement, renderer: Renderer, host: ScreenHost) {
    this.engine = engine;
    this.canvas = canvas;
    this.renderer = renderer;
    this.host = host;
    // Each engine writes its own wording here as it starts.
    canvas.dataset.engine = engine.name;
    this.size = { width: canvas.clientWidth, height: canvas.clientHeight };
    // Resizing clears a canvas, and this runs after the frame's own draw, so it must draw again.
    this.resizing = new ResizeObserver(([{ contentRect }]) => {
      this.size = contentRect;
      try {
        if (this.fit()) this.draw();
      } catch (error) {
        host.onError(error);
      }
    });
    this.resizing.observe(canvas);
    this.on(canvas, 'webglcontextlost', (event) => {
      // Without this the browser never offers the context again.
      event.preventDefault();
      this.isLost = true;
    });
  }

  /** Shows the canvas, and calls back if its WebGL context is lost or comes back. */
  reveal(onLost: () => void, onRestored: () => void): void {
    this.canvas.style.visibility = '';
    this.on(this.canvas, 'webglcontextlost', onLost);
    this.on(this.canvas, 'webglcontextrestored', onRestored);
  }

  draw(): void {
    if (this.isLost) return;
    this.fit();
    this.renderer.adapter.frame(this.host.loop.fraction);
    this.renderer.render();
  }

  dispose(): void {
    this.listening.abort();
    this.resizing.disconnect();
    this.canvas.remove();
    try {
      this.renderer.dispose();
    } catch (error) {
      this.host.onError(error);
    }
  }

  private async drawFirstFrame(): Promise<void> {
    const { closed } = this.host;
    closed.throwIfAborted();
    await this.waitForFiles();
    closed.throwIfAborted();
    this.draw();
    await this.waitForRenderer();
    closed.throwIfAborted();
    if (this.isLost) throw lostWhileStarting(this.engine.name);
    this.draw();
  }

  /** A download has its own time limit, and one that fails counts as settled. */
  private waitForFiles(): Promise<unknown> {
    return new Promise((resolve) => {
      this.on(this.host.closed, 'abort', resolve);
      void configureStage(this.host.source).settled().then(resolve);
    });
  }

  /** An engine that has lost its context or a file is never ready, and later swaps would wait behind it for good. */
  private waitForRenderer(): Promise<unknown> {
    let timer: ReturnType<typeof setInterval>;
    return new Promise((resolve, reject) => {
      let seconds = 0;
      timer = setInterval(() => {
        if (document.hidden || ++seconds < PATIENCE_SECONDS) return;
        const message = `${this.engine.name} was not ready to draw after ${seconds} s. Did a file fail to load?`;
        reject(new GamespaceError('engine-failed', message));
      }, 1000);
      this.on(this.host.closed, 'abort', resolve);
      this.on(this.canvas, 'webglcontextlost', resolve);
      Promise.resolve(this.renderer.ready?.()).then(resolve, reject);
    }).finally(() => clearInterval(timer));
  }

  private on(target: EventTarget, type: string, listener: (event: Event) => void): void {
    target.addEventListener(type, listener, { signal: this.listening.signal });
  }

  /** The pixel ratio is read each time, as it changes with zoom and from one monitor to the next. */
  private fit(): boolean {
    const ratio = Math.min(devicePixelRatio, this.host.maxPixelRatio);
    const width = Math.max(Math.round(this.size.width * ratio), 1);
    const height = Math.max(Math.round(this.size.height * ratio), 1);
    if (this.isLost || (width === this.fitted.width && height === this.fitted.height)) return false;
    this.fitted = { width, height };
    this.renderer.resize(width, height);
    return true;
  }
}

function createCanvas(frame: HTMLElement): HTMLCanvasElement {
  const canvas = frame.ownerDocument.createElement('canvas');
  Object.assign(canvas.style, {
    position: 'absolute',
    inset: '0',
    width: '100%',
    height: '100%',
    visibility: 'hidden',
    touchAction: 'none',
  });
  frame.prepend(canvas);
  return canvas;
}
