import type { Changes } from 'gamespace';
import { vec3 } from 'gamespace/math';
import { Label } from 'gamespace/scene';
import type { Viewpoint } from '../backend.ts';
import { project } from '../camera/viewpoint.ts';
import type { Graph } from '../graph.ts';
import { columnOf } from '../matrix.ts';
import { Tracked } from '../tracked.ts';

const LABEL_STYLE: Partial<CSSStyleDeclaration> = {
  position: 'absolute',
  left: '0',
  top: '0',
  maxWidth: '16em',
  width: 'max-content',
  padding: '0.15em 0.6em',
  borderRadius: '0.8em',
  textAlign: 'center',
  whiteSpace: 'pre-line',
  font: 'var(--gamespace-label-font, 600 0.95rem/1.35 system-ui, sans-serif)',
  color: 'var(--gamespace-label-color, #26323b)',
  background: 'var(--gamespace-label-background, rgb(255 255 255 / 0.88))',
};

/**
 * Shows each `Label` as text in the page, over the canvas. The browser then shapes every script, keeps
 * it sharp and lets a screen reader find it, none of which a texture would.
 */
export class Labels {
  private readonly graph: Graph;
  private readonly canvas: HTMLCanvasElement;
  private readonly labels = new Tracked(Label);
  private readonly elements = new Map<number, HTMLElement>();
  private layer: HTMLElement | undefined = undefined;
  private canvasWidth = 0;

  constructor(graph: Graph, canvas: HTMLCanvasElement) {
    this.graph = graph;
    this.canvas = canvas;
  }

  apply(changes: Changes): void {
    this.labels.apply(changes);
  }

  update(viewpoint: Viewpoint, hasViewpointMoved: boolean): void {
    const { labels, graph, canvas } = this;
    const hasViewChanged = hasViewpointMoved || canvas.width !== this.canvasWidth;
    this.canvasWidth = canvas.width;
    for (const slot of labels.values.keys())
      if (hasViewChanged || graph.wasPlaced(slot)) labels.changed.add(slot);
    if (labels.changed.size === 0 || !canvas.isConnected) return;

    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = canvas;
    const layer = (this.layer ??= this.createLayer());
    Object.assign(layer.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    labels.drain((slot, label) => {
      const at =
        label?.text &&
        graph.isShown(slot) &&
        project(viewpoint, vec3.add(columnOf(graph.matrices, slot * 16, 3), label.offset));
      if (!at || Math.max(Math.abs(at.x - 0.5), Math.abs(at.y - 0.5)) > 1) {
        this.elements.get(slot)?.remove();
        this.elements.delete(slot);
        return;
      }
      const element = this.elements.get(slot) ?? this.createElement(slot, layer);
      if (element.textContent !== label.text) element.textContent = label.text;
      element.style.transform = `translate(${(at.x * width).toFixed(1)}px, ${(at.y * height).toFixed(1)}px) translate(-50%, -100%)`;
    });
  }

  dispose(): void {
    this.layer?.remove();
  }

  private createLayer(): HTMLElement {
    const layer = this.canvas.ownerDocument.createElement('div');
    Object.assign(layer.style, { position: 'absolute', overflow: 'hidden', pointerEvents: 'none' });
    this.canvas.after(layer);
    return layer;
  }

  private createElement(slot: number, layer: HTMLElement): HTMLElement {
    const element = Object.assign(layer.ownerDocument.createElement('div'), {
      className: 'gamespace-label',
      dir: 'auto',
    });
    Object.assign(element.style, LABEL_STYLE);
    this.elements.set(slot, layer.appendChild(element));
    return element;
  }
}
