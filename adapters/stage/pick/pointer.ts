import type { Entity } from 'gamespace';
import type { Rigs } from '../camera/rigs.ts';
import type { ScreenPoint } from '../camera/viewpoint.ts';
import type { Hit } from './picking.ts';

/** A press that ends within this many pixels of its start is a click, even if its target has moved on. */
const CLICK_RADIUS = 16;
/** What is under a pointer at rest changes as the scene moves, so it is looked at this often. */
const HOVER_MILLISECONDS = 100;
const ZOOM_PER_WHEEL_PIXEL = 0.001;

export interface PointerHost {
  readonly pick: (at: ScreenPoint) => Hit | undefined;
  readonly hover: (target: Entity | undefined) => void;
  /** Sends a target's command, for a press that began at `time`. */
  press(target: Entity, time: number): void;
}

interface Contact {
  readonly start: PointerEvent;
  last: PointerEvent;
  /** It is dropped once the contact has become a drag of the camera. */
  target: Entity | undefined;
}

const gap = (a: PointerEvent, b: PointerEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Turns mouse, pen and touch on a canvas into presses and camera moves. A press is aimed when it begins, and sent when it ends. */
export class Pointer {
  private readonly canvas: HTMLElement;
  private readonly host: PointerHost;
  private readonly rigs: Rigs;
  private readonly listening = new AbortController();
  private readonly contacts = new Map<number, Contact>();
  /** The last move of a pointer that can hover. */
  private resting: PointerEvent | undefined = undefined;
  private nextHoverTime = 0;
  private hovered: Entity | undefined = undefined;

  constructor(canvas: HTMLElement, host: PointerHost, rigs: Rigs) {
    this.canvas = canvas;
    this.host = host;
    this.rigs = rigs;
    const { signal } = this.listening;
    canvas.addEventListener('pointerdown', (event) => this.begin(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.move(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.end(event), { signal });
    canvas.addEventListener('pointercancel', (event) => this.leave(event), { signal });
    canvas.addEventListener('pointerleave', (event) => this.leave(event), { signal });
    canvas.addEventListener('wheel', (event) => this.scroll(event), { signal, passive: false });
  }

  update(now: number): void {
    if (this.isCaptured && this.rigs.steering !== 'capture') this.canvas.ownerDocument.exitPointerLock();
    if (now < this.nextHoverTime) return;
    this.nextHoverTime = now + HOVER_MILLISECONDS;
    this.hover(this.resting && this.targetUnder(this.resting));
  }

  dispose(): void {
    this.listening.abort();
    this.hover(undefined);
  }

  private get isCaptured(): boolean {
    return this.canvas.ownerDocument.pointerLockElement === this.canvas;
  }

  private begin(start: PointerEvent): void {
    if (start.button !== 0) return;
    if (this.rigs.steering === 'capture' && start.pointerType === 'mouse' && !this.isCaptured) {
      // A browser refuses for a moment after Escape. The press then goes on as a drag.
      Promise.resolve(this.canvas.requestPointerLock()).catch(() => {});
      this.contacts.set(start.pointerId, { start, last: start, target: undefined });
      return;
    }
    this.contacts.set(start.pointerId, { start, last: start, target: this.targetUnder(start) });
    if (this.rigs.steering !== 'none' && start.isTrusted && !this.isCaptured)
      this.canvas.setPointerCapture(start.pointerId);
  }

  private move(event: PointerEvent): void {
    if (event.pointerType !== 'touch') [this.resting, this.nextHoverTime] = [event, 0];
    if (this.isCaptured) return this.rigs.turn(event.movementX, event.movementY);
    const contact = this.contacts.get(event.pointerId);
    if (contact === undefined || this.rigs.steering === 'none') return;
    // An unsteady hand on a target must not move the camera from under it.
    if (contact.target !== undefined && gap(event, contact.start) <= CLICK_RADIUS) return;

    const other = [...this.contacts.values()].find((each) => each !== contact);
    if (other) this.rigs.zoom((gap(contact.last, other.last) + 1) / (gap(event, other.last) + 1));
    else this.rigs.turn(event.clientX - contact.last.clientX, event.clientY - contact.last.clientY);
    contact.last = event;
    for (const each of this.contacts.values()) each.target = undefined;
  }

  private end(event: PointerEvent): void {
    const { start, target } = this.contacts.get(event.pointerId) ?? {};
    this.contacts.delete(event.pointerId);
    if (start === undefined || target === undefined) return;
    if (gap(event, start) <= CLICK_RADIUS || this.targetUnder(event) === target)
      this.host.press(target, start.timeStamp);
  }

  private leave(event: PointerEvent): void {
    this.contacts.delete(event.pointerId);
    [this.resting, this.nextHoverTime] = [undefined, 0];
  }

  private scroll(event: WheelEvent): void {
    if (this.rigs.steering !== 'orbit') return;
    event.preventDefault();
    const pixels = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 33;
    this.rigs.zoom(Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL));
  }

  private targetUnder({ clientX, clientY }: PointerEvent): Entity | undefined {
    if (this.isCaptured) return this.host.pick({ x: 0.5, y: 0.5 })?.target;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return this.host.pick({ x: (clientX - left) / width, y: (clientY - top) / height })?.target;
  }

  private hover(target: Entity | undefined): void {
    if (target === this.hovered) return;
    this.hovered = target;
    this.canvas.style.cursor = target === undefined ? '' : 'pointer';
    this.host.hover(target);
  }
}
