import type { Space } from 'gamespace';
import type { Clock, ErrorHandler } from './ports.ts';

/** A longer gap between frames means that the tab was hidden or stalled. The game waits, and does not race to catch up. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Runs the ticks that are due on each frame, and then draws. */
export class Loop {
  private readonly space: Space;
  private readonly clock: Clock;
  private readonly onError: ErrorHandler;
  /** Each painter, and whether its last frame threw, so that a lasting fault is reported once. */
  private readonly painters = new Map<(fraction: number) => void, boolean>();
  private lastTime: number | undefined = undefined;
  private cancel: (() => void) | undefined = undefined;

  constructor(space: Space, clock: Clock, onError: ErrorHandler) {
    this.space = space;
    this.clock = clock;
    this.onError = onError;
  }

  /** Returns a function that removes the painter again. */
  onFrame(paint: (fraction: number) => void): () => void {
    this.painters.set(paint, false);
    return () => this.painters.delete(paint);
  }

  start(): void {
    this.cancel = this.clock.requestFrame((time) => {
      this.start();
      this.frame(time);
    });
  }

  stop(): void {
    this.cancel?.();
  }

  private frame(time: number): void {
    const seconds = Math.min(Math.max(time - (this.lastTime ?? time), 0) / 1000, LONGEST_FRAME_SECONDS);
    this.lastTime = time;
    let fraction = 1;
    try {
      if (!this.space.halted) fraction = this.space.pump(seconds);
    } catch (error) {
      this.onError(error);
    }
    for (const [paint, hasFailed] of this.painters) {
      try {
        paint(fraction);
        if (hasFailed) this.painters.set(paint, false);
      } catch (error) {
        this.painters.set(paint, true);
        if (!hasFailed) this.onError(error);
      }
    }
  }
}
