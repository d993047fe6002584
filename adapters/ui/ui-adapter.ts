import { Audience, changesOf, GamespaceError, Parent, type Entity, type Source } from 'gamespace';
import { Hidden, isShown, Panel } from 'gamespace/scene';
import { Overlay } from './overlay.ts';
import { PanelView } from './panel-view.ts';

/** The options of {@link uiAdapter}. */
export interface UiOptions {
  /** A positioned element. The panels are laid over whatever fills it. */
  readonly into: HTMLElement;
}

/** Panels that are being drawn. */
export interface UiAdapter {
  /** Takes the panels and their styles out of the page. */
  dispose(): void;
}

/** The types that decide what is on a panel and whether it is shown. */
const WATCHED = new Set([Panel.id, Hidden.id, Audience.id, Parent.id]);

/** Draws each `Panel` that the source's viewer is shown as DOM controls, and sends their commands. */
export function uiAdapter(source: Source, { into }: UiOptions): UiAdapter {
  if (!(into as Partial<HTMLElement> | null | undefined)?.ownerDocument) {
    throw new GamespaceError('invalid-argument', 'uiAdapter needs an element to draw in, as `into`');
  }
  const overlay = new Overlay(into);
  let views = new Map<Entity, PanelView>();

  const draw = (isStale: (panel: Entity) => boolean): void => {
    const { world, viewer } = source;
    const drawn = views;
    views = new Map();
    for (const panel of world.query(Panel)) {
      if (!isShown(world, panel, viewer)) continue;
      const view = drawn.get(panel) ?? new PanelView(source, into.ownerDocument);
      if (!drawn.has(panel) || isStale(panel)) view.show(world.get(panel, Panel));
      views.set(panel, view);
    }
    overlay.place([...views.values()]);
  };

  draw(() => true);
  const updates = source.changes$.subscribe((changes) => {
    if (!changes.reset && !changes.tables.some(({ type }) => WATCHED.has(type))) return;
    const changed = new Set(changesOf(changes, Panel)?.entities);
    draw((panel) => changes.reset || changed.has(panel));
  });

  return {
    dispose() {
      updates.unsubscribe();
      overlay.remove();
    },
  };
}
