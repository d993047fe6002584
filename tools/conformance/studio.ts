import {
  createSpace,
  defineGame,
  system,
  type Entity,
  type GamespaceError,
  type Space,
  type SystemContext,
} from 'gamespace';
import { configureStage, type Adapter } from 'gamespace/adapters/stage';
import { vec3, type Vec3 } from 'gamespace/math';
import type { Engine, Renderer } from 'gamespace/play';
import { Background, Camera, lookAt, Transform } from 'gamespace/scene';
import { check, Picture, VIEW_HEIGHT } from './picture.ts';

export const SKY = '#203040';
export const CAMERA_HEIGHT = 10;
const CANVAS_SIZE = 128;

/** The pose of something above a point of the ground that looks straight down, with −Z at the top. */
export function lookingDown(x: number, y: number, z: number): ReturnType<typeof Transform> {
  return Transform(lookAt(vec3.of(x, y, z), vec3.of(x, y - 1, z), vec3.of(0, 0, -1)));
}

/** An engine on a small canvas, which shows a world that a case changes directly. */
export class Studio {
  readonly space: Space;
  readonly canvas: HTMLCanvasElement = document.createElement('canvas');
  /** What the stage has reported since the last reset. */
  readonly errors: GamespaceError[] = [];
  renderer!: Renderer;
  /** The standard camera: orthographic, and looking down at the origin. */
  camera!: Entity;
  private readonly files = new Map<string, Uint8Array | Promise<Uint8Array>>();
  private readonly empty: Uint8Array;
  private change: ((context: SystemContext) => void) | undefined;

  /** Starts an engine on a canvas in the page's body. */
  static async open(engine: Engine): Promise<Studio> {
    const studio = new Studio();
    try {
      studio.renderer = await engine.start(document.body.appendChild(studio.canvas), studio.space);
    } catch (thrown) {
      studio.canvas.remove();
      throw thrown;
    }
    studio.reset();
    await studio.renderer.ready?.();
    return studio;
  }

  private constructor() {
    const game = defineGame({
      name: 'conformance',
      version: 1,
      setup: ({ world }) => {
        world.set(Background, { color: SKY });
        const camera = Camera({ projection: 'orthographic', height: VIEW_HEIGHT, far: 50 });
        this.camera = world.spawn(camera, lookingDown(0, CAMERA_HEIGHT, 0));
      },
      rules: [system('change', (context) => this.change?.(context))],
    });
    this.space = createSpace(game);
    this.empty = this.space.snapshot();
    const read = async ({ pathname }: URL): Promise<Uint8Array> => {
      const file = this.files.get(decodeURIComponent(pathname.slice(1)));
      check(file, 'there is no such file');
      return file;
    };
    configureStage(this.space, {
      assets: { base: 'file:///', read },
      onError: (error) => this.errors.push(error),
    });
  }

  get adapter(): Adapter {
    return this.renderer.adapter;
  }

  /** Goes back to a world with nothing but the standard camera. */
  reset(): void {
    this.space.restore(this.empty);
    this.renderer.resize(CANVAS_SIZE, CANVAS_SIZE);
    this.adapter.frame();
    this.errors.length = 0;
  }

  /** Offers a file to the stage, and returns its `src`. */
  serve(src: string, bytes: Uint8Array | Promise<Uint8Array>): string {
    this.files.set(src, bytes);
    return src;
  }

  /** Runs one tick, in which `change` is a system. */
  act<Result>(change: (context: SystemContext) => Result): Result {
    let result: Result | undefined;
    this.change = (context) => (result = change(context));
    try {
      this.space.step();
    } finally {
      this.change = undefined;
    }
    return result as Result;
  }

  /** Draws one frame as a game's loop would, with no waiting. */
  draw(fraction = 1): Picture {
    this.adapter.frame(fraction);
    this.renderer.render();
    const { width, height } = this.canvas;
    const copy = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    copy.drawImage(this.canvas, 0, 0);
    return new Picture(copy.getImageData(0, 0, width, height));
  }

  /** Draws a frame once the files have loaded and the engine is ready. */
  async drawLoaded(): Promise<Picture> {
    this.adapter.frame();
    await this.adapter.assets.settled();
    this.adapter.frame();
    await this.renderer.ready?.();
    return this.draw();
  }

  /** Throws unless a pick at a point of the picture finds an entity, or nothing. It returns the point that was hit. */
  expectPick(x: number, z: number, entity: Entity | undefined): Vec3 | undefined {
    const hit = this.adapter.pick({ x: 0.5 + x / VIEW_HEIGHT, y: 0.5 + z / VIEW_HEIGHT });
    check(
      hit?.entity === entity,
      `A pick at (${x}, ${z}) should find entity ${entity}, and finds ${hit?.entity}`,
    );
    return hit?.point;
  }

  dispose(): void {
    this.renderer.dispose();
    this.canvas.remove();
    this.space.dispose();
  }
}
