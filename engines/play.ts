import { createSpace, GamespaceError, prepare, type Game, type Space, type SpaceOptions } from 'gamespace';
import type { Device } from 'gamespace/adapters/input';
import { configureStage, type AssetOptions } from 'gamespace/adapters/stage';
import { uiAdapter } from 'gamespace/adapters/ui';
import { Container, ContainerModule, type ServiceIdentifier } from 'inversify';
import { Loop } from './page/loop.ts';
import { ports, type Clock, type ErrorHandler, type Overlay } from './page/ports.ts';
import { openView, type View, type ViewContext, type ViewOptions } from './page/view.ts';

export type { Customisation, Engine, EngineOptions, Renderer } from './engine.ts';
export { ContainerModule, ports, type Clock, type View, type ViewOptions };

/** The options of the first view and of the space, and what else the page needs. */
export interface PlayOptions<Params = unknown>
  extends ViewOptions, Omit<SpaceOptions<Params>, 'seed' | 'onError'> {
  /** By default a new one each time. `running.space.seed` tells which. */
  readonly seed?: number | string;
  /** Input devices, such as `keyboard(…)`. Clicks and panels need none. */
  readonly devices?: readonly Device[];
  /** Where models and images come from, and which to load at once. */
  readonly assets?: AssetOptions;
  /** Told of rules that throw, and of files and engines that fail. The default is `console.error`. */
  readonly onError?: ErrorHandler;
  /** Inversify modules that rebind {@link ports}. */
  readonly modules?: readonly ContainerModule[];
}

/** A game that is being played in a page. */
export interface Running extends View {
  readonly space: Space;
  /** Shows the same game in one more place. */
  addView(options: ViewOptions): Promise<View>;
  /** Stops the game and removes all its views. */
  dispose(): void;
}

const viewContext: ServiceIdentifier<ViewContext> = Symbol('view context');
const lifetime: ServiceIdentifier<AbortController> = Symbol('lifetime');

const animationFrames: Clock = {
  requestFrame(callback) {
    const request = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(request);
  },
};

function defaultPorts(game: Game, options: PlayOptions): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(ports.clock).toConstantValue(animationFrames);
    bind(ports.engine).toConstantValue(options.engine);
    bind(ports.devices).toConstantValue(options.devices ?? []);
    bind(ports.overlay).toConstantValue(uiAdapter);
    bind(ports.onError).toConstantValue(options.onError ?? ((error) => console.error(error)));
    const seed = options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0];
    bind(ports.space)
      .toResolvedValue(
        (onError: ErrorHandler) => createSpace(game, { ...options, seed, onError }),
        [ports.onError],
      )
      .onDeactivation((space) => space.dispose());
  });
}

function page(): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(lifetime)
      .toResolvedValue(() => new AbortController())
      .onDeactivation((life) =>
        life.abort(new GamespaceError('engine-failed', 'This game has been disposed')),
      );
    bind(viewContext)
      .toResolvedValue(
        (source: Space, clock: Clock, overlay: Overlay, onError: ErrorHandler, life: AbortController) => ({
          source,
          overlay,
          onError,
          loop: new Loop(source, clock, onError),
          stopped: life.signal,
        }),
        [ports.space, ports.clock, ports.overlay, ports.onError, lifetime],
      )
      .onDeactivation(({ loop }) => loop.stop());
  });
}

/** Starts a game in a page, and resolves once its first frame is drawn. */
export async function play<Params>(
  game: Game<Params>,
  options: PlayOptions<NoInfer<Params>>,
): Promise<Running> {
  if (typeof options !== 'object' || options === null) {
    throw new GamespaceError(
      'invalid-argument',
      'play needs options, such as { engine: three(), into: document.body }',
    );
  }
  await prepare(game);
  const container = new Container({ defaultScope: 'Singleton' });
  const pageModule = page();
  container.load(defaultPorts(game, options), pageModule);
  await container.loadAsync(...(options.modules ?? []));
  const onError = await container.getAsync(ports.onError);
  let isDisposed = false;
  // The page goes first, as a device that is let go sends a last release to the space.
  const dispose = (): void => {
    if (isDisposed) return;
    isDisposed = true;
    container.unload(pageModule);
    container.unbindAllAsync().catch(onError);
  };

  try {
    const space = await container.getAsync(ports.space);
    const context = await container.getAsync(viewContext);
    configureStage(space, { assets: options.assets, onError });
    // This lets go of the preloaded files.
    context.stopped.addEventListener('abort', () => configureStage(space, { assets: {} }));
    const view = await openView(context, { ...options, engine: await container.getAsync(ports.engine) });
    for (const device of await container.getAsync(ports.devices)) {
      const attached = device(space, view.element);
      context.stopped.addEventListener('abort', () => attached.dispose());
    }
    context.loop.start();
    return {
      space,
      element: view.element,
      get engine() {
        return view.engine;
      },
      get adapter() {
        return view.adapter;
      },
      swap: (engine) => view.swap(engine),
      locate: (entity) => view.locate(entity),
      addView: (viewOptions) => openView(context, viewOptions),
      dispose,
    };
  } catch (thrown) {
    dispose();
    throw thrown;
  }
}
