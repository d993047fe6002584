import type { Entity } from 'gamespace';
import type { Hit } from './picking.ts';
import type { ScreenPoint } from './viewpoint.ts';

/** A press that ends within this many pixels of its start is a click, even if its target has moved on. */
const CLICK_RADIUS = 16;

export interface PointerHost {
  pick(at: ScreenPoint): Hit | undefined;
  /** Sends a target's command, for a press that began at `time`. */
  press(target: Entity, time: number): void;
}

/** Turns mouse, pen and touch on a canvas into presses. A press is aimed when it begins, and sent when it ends. */
export class Pointer {
  private readonly canvas: HTMLElement;
  private readonly host: PointerHost;
  private readonly listening = new AbortController();
  private readonly presses = new Map<number, { start: PointerEvent; target: Entity }>();
  /** The last move, until a frame has looked at what is under it. */
  private hover: PointerEvent | undefined = undefined;
  private isOverTarget = false;

  constructor(canvas: HTMLElement, host: PointerHost) {
    this.canvas = canvas;
    this.host = host;
    const { signal } = this.listening;
    canvas.addEventListener('pointerdown', (event) => this.begin(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.end(event), { signal });
    canvas.addEventListener('pointermove', (event) => (this.hover = event), { signal });
    for (const type of ['pointercancel', 'pointerleave'] as const) {
      canvas.addEventListener(type, (event) => this.presses.delete(event.pointerId), { signal });
    }
  }

  update(): void {
    if (this.hover === undefined) return;
    this.showCursor(this.targetUnder(this.hover) !== undefined);
    this.hover = undefined;
  }

  dispose(): void {
    this.listening.abort();
    this.showCursor(false);
  }

  private begin(start: PointerEvent): void {
    const target = start.button === 0 ? this.targetUnder(start) : undefined;
    if (target !== undefined) this.presses.set(start.pointerId, { start, target });
  }

  private end(event: PointerEvent): void {
    const press = this.presses.get(event.pointerId);
    if (press === undefined) return;
    this.presses.delete(event.pointerId);
    const { start, target } = press;
    const travel = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (travel <= CLICK_RADIUS || this.targetUnder(event) === target)
      this.host.press(target, start.timeStamp);
  }

  private targetUnder({ clientX, clientY }: PointerEvent): Entity | undefined {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return this.host.pick({ x: (clientX - left) / width, y: (clientY - top) / height })?.target;
  }

  private showCursor(isOverTarget: boolean): void {
    if (isOverTarget !== this.isOverTarget) this.canvas.style.cursor = isOverTarget ? 'pointer' : '';
    this.isOverTarget = isOverTarget;
  }
}
