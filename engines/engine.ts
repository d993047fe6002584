import { GamespaceError, type Source } from 'gamespace';
import type { Adapter } from 'gamespace/adapters/stage';

/** An engine that has been started on a canvas. */
export interface Renderer {
  readonly adapter: Adapter;
  /** Sets the size of the canvas in device pixels. */
  resize(width: number, height: number): void;
  /** Resolves once a render will show the whole scene, with its shaders compiled. */
  ready?(): Promise<void>;
  /** Draws the scene as the adapter's last `frame` left it. */
  render(): void;
  dispose(): void;
}

/** A way to draw games: what `three()` returns, and `play` and `swap` take. */
export interface Engine {
  readonly name: string;
  /** Starts on a canvas that has no context yet. The caller sizes, draws and disposes the renderer. */
  start(canvas: HTMLCanvasElement, source: Source): Promise<Renderer>;
}

/** What an engine's `setup` option may return. */
export interface Customisation {
  /** Replaces the engine's own render call, as post-processing needs to. */
  render?(): void;
  /** Told the size of the canvas in device pixels, before the first render and whenever it changes. */
  resize?(width: number, height: number): void;
  dispose?(): void;
}

/** What `three()`, `babylon()` and `playcanvas()` take. */
export interface EngineOptions<Parts> {
  /** Smooths edges. It is on by default. */
  readonly antialias?: boolean;
  /** Runs each time the engine starts, which includes after a lost WebGL context. */
  readonly setup?: (parts: Parts) => Customisation | void | Promise<Customisation | void>;
}

/** Starts an engine, and returns its renderer with the objects that `setup` is given. */
export type Starter<Parts> = (
  gl: WebGL2RenderingContext,
  source: Source,
) => { renderer: Renderer; parts: Parts };

/** An engine that draws with WebGL2. Its code is loaded when it is first started. */
export function webglEngine<Parts>(
  name: string,
  packageName: string,
  load: () => Promise<{ start: Starter<Parts> }>,
  { antialias = true, setup }: EngineOptions<Parts>,
): Engine {
  return {
    name,
    async start(canvas, source) {
      const { start } = await load().catch((cause: unknown) => {
        const advice = `If it is not installed, run: npm install ${packageName}`;
        throw new GamespaceError(
          'engine-failed',
          `${packageName} could not be loaded (${String(cause)}). ${advice}`,
          { cause },
        );
      });
      // One context for all engines, so that they agree on how the canvas meets the page.
      const gl = canvas.getContext('webgl2', { antialias, alpha: false, stencil: true });
      if (gl === null)
        throw new GamespaceError('engine-failed', `${name} needs WebGL2, which this browser does not offer`);

      const undo = [() => gl.getExtension('WEBGL_lose_context')?.loseContext()];
      // A step that throws must not keep the ones below it from giving the context back.
      const dispose = (): void => {
        try {
          undo.pop()?.();
        } finally {
          if (undo.length > 0) dispose();
        }
      };
      try {
        const { renderer, parts } = start(gl, source);
        undo.push(() => renderer.dispose());
        const custom = (await setup?.(parts)) ?? {};
        undo.push(() => custom.dispose?.());
        requireContext(name, gl);
        return {
          ...renderer,
          async ready() {
            await renderer.ready?.();
            requireContext(name, gl);
          },
          render: () => (custom.render ? custom.render() : renderer.render()),
          resize(width, height) {
            renderer.resize(width, height);
            custom.resize?.(width, height);
          },
          dispose,
        };
      } catch (thrown) {
        dispose();
        throw thrown;
      }
    },
  };
}

/** The event for a lost context may come too late to stop a swap, or before anything listens for it. */
function requireContext(name: string, gl: WebGL2RenderingContext): void {
  if (gl.isContextLost()) throw lostWhileStarting(name);
}

export function lostWhileStarting(name: string): GamespaceError {
  return new GamespaceError('engine-failed', `${name} lost its WebGL context while starting`);
}
