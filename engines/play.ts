import { createSpace, prepare, type Game, type Space, type SpaceOptions } from 'gamespace';
import type { Device } from 'gamespace/adapters/input';
import { uiAdapter } from 'gamespace/adapters/ui';
import { Container, ContainerModule, type ServiceIdentifier } from 'inversify';
import { Loop } from './page/loop.ts';
import { ports, type Clock, type ErrorHandler, type Overlay } from './page/ports.ts';
import { openView, type View, type ViewContext, type ViewOptions } from './page/view.ts';

export type { Customisation, Engine, EngineOptions, Renderer } from './engine.ts';
export { ports, type Clock, type View, type ViewOptions };

export interface PlayOptions<Params = unknown>
  extends ViewOptions, Omit<SpaceOptions<Params>, 'seed' | 'onError'> {
  /** By default a new one each time. `running.space.seed` tells which. */
  readonly seed?: number | string;
  /** Input devices, such as `keyboard(…)`. Clicks and panels need none. */
  readonly devices?: readonly Device[];
  /** Told of rules that throw and engines that fail. The default is `console.error`. */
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

interface Disposable {
  dispose(): void;
}

const viewContext: ServiceIdentifier<ViewContext> = Symbol('view context');
/** The views and the devices. */
const attachments: ServiceIdentifier<Set<Disposable>> = Symbol('attachments');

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
    bind(viewContext)
      .toResolvedValue(
        (source: Space, clock: Clock, overlay: Overlay, onError: ErrorHandler) => ({
          source,
          overlay,
          onError,
          loop: new Loop(source, clock, onError),
        }),
        [ports.space, ports.clock, ports.overlay, ports.onError],
      )
      .onDeactivation(({ loop }) => loop.stop());
    bind(attachments)
      .toResolvedValue(() => new Set<Disposable>())
      .onDeactivation((attached) => attached.forEach((each) => each.dispose()));
  });
}

/** Starts a game in a page, and resolves once its first frame is drawn. */
export async function play<Params>(
  game: Game<Params>,
  options: PlayOptions<NoInfer<Params>>,
): Promise<Running> {
  await prepare(game);
  const container = new Container({ defaultScope: 'Singleton' });
  const pageModule = page();
  await container.loadAsync(defaultPorts(game, options), pageModule);
  await container.loadAsync(...(options.modules ?? []));
  let isDisposed = false;
  // The page goes first, as a device that is let go sends a last release to the space.
  const dispose = (): void => {
    if (isDisposed) return;
    isDisposed = true;
    container.unload(pageModule);
    container.unbindAll();
  };

  try {
    const [context, attached] = [await container.getAsync(viewContext), container.get(attachments)];
    const addView = async (viewOptions: ViewOptions): Promise<View> => {
      const view = await openView(context, viewOptions);
      if (isDisposed) view.dispose();
      attached.add(view);
      return view;
    };
    const view = await addView({ ...options, engine: await container.getAsync(ports.engine) });
    for (const device of await container.getAsync(ports.devices))
      attached.add(device(context.source, view.element));
    context.loop.start();
    return {
      space: container.get(ports.space),
      element: view.element,
      get engine() {
        return view.engine;
      },
      get adapter() {
        return view.adapter;
      },
      swap: (engine) => view.swap(engine),
      locate: (entity) => view.locate(entity),
      addView,
      dispose,
    };
  } catch (thrown) {
    dispose();
    throw thrown;
  }
}
