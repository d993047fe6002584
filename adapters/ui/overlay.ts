import { arrange, create, focusIn } from './dom.ts';
import type { PanelValue, PanelView } from './panel-view.ts';
import { STYLES } from './styles.ts';

const COLUMNS: readonly (readonly PanelValue['anchor'][])[] = [
  ['top-left', 'left', 'bottom-left'],
  ['top', 'center', 'bottom'],
  ['top-right', 'right', 'bottom-right'],
];

/** A see-through layer over the game, with a place for the panels of each anchor. */
export class Overlay {
  readonly #element: HTMLElement;
  readonly #places = new Map<PanelValue['anchor'], HTMLElement>();
  readonly #styled: DocumentOrShadowRoot;
  readonly #sheet: CSSStyleSheet;

  constructor(into: HTMLElement) {
    const document = into.ownerDocument;
    const frame = create(document, 'div', 'frame');
    for (const anchors of COLUMNS) {
      const column = frame.appendChild(create(document, 'div', 'column'));
      for (const anchor of anchors)
        this.#places.set(
          anchor,
          column.appendChild(create(document, 'div', 'place', { 'data-anchor': anchor })),
        );
    }
    // A live region must be in the page before its text is, so it is the layer and not each panel.
    this.#element = create(document, 'div', 'ui', { 'aria-live': 'polite' });
    this.#element.append(frame);

    // A strict Content Security Policy refuses a <style> element, but not a constructed sheet.
    this.#sheet = new document.defaultView!.CSSStyleSheet();
    this.#sheet.replaceSync(STYLES);
    const root = into.getRootNode();
    this.#styled = 'adoptedStyleSheets' in root ? (root as ShadowRoot) : document;
    this.#styled.adoptedStyleSheets = [...this.#styled.adoptedStyleSheets, this.#sheet];
    into.append(this.#element);
  }

  /** Shows just these panels, each at its anchor. */
  place(panels: readonly PanelView[]): void {
    const focused = focusIn(this.#element);
    for (const [anchor, place] of this.#places)
      arrange(
        place,
        panels.flatMap((panel) => (panel.anchor === anchor ? [panel.element] : [])),
      );
    if (focused?.isConnected && !focusIn(this.#element)) focused.focus({ preventScroll: true });
  }

  remove(): void {
    this.#element.remove();
    this.#styled.adoptedStyleSheets = this.#styled.adoptedStyleSheets.filter(
      (sheet) => sheet !== this.#sheet,
    );
  }
}
