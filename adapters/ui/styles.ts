/**
 * Panels are laid out by grids, so they cannot overlap. A row of `minmax(0, max-content)` gives short
 * panels all the height they need and shares the rest among the long ones, which scroll.
 */
const LAYOUT = `
.gamespace-ui {
  position: absolute;
  inset: 0;
  z-index: 1;
  container: gamespace-ui / size;
  pointer-events: none;
}
.gamespace-ui * { box-sizing: border-box; }
.gamespace-frame { display: flex; height: 100%; padding: 0.375em; }
.gamespace-frame:dir(rtl) { flex-direction: row-reverse; }
.gamespace-column {
  display: grid;
  grid-template: minmax(0, max-content) minmax(0, auto) minmax(0, max-content) / minmax(0, 1fr);
  flex: 1 1 0;
  min-width: 0;
}
.gamespace-column:nth-child(2) { flex: 0 1 auto; }
.gamespace-column:has(.gamespace-panel) { min-width: 14em; }
.gamespace-place {
  display: grid;
  grid-auto-rows: minmax(4em, max-content);
  grid-template-columns: minmax(0, 1fr);
  align-content: safe center;
  justify-items: center;
  overflow: hidden auto;
  --width: 50em;
}
.gamespace-place[data-anchor$='left'] { justify-items: left; --width: 20em; }
.gamespace-place[data-anchor$='right'] { justify-items: right; --width: 20em; }
.gamespace-place[data-anchor='center'] { --width: 30em; }

@container gamespace-ui (width < 45em) {
  .gamespace-frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows:
      repeat(3, minmax(0, max-content)) repeat(3, minmax(0, auto)) repeat(3, minmax(0, max-content));
    padding: 0.125em;
    font-size: 0.875em;
  }
  .gamespace-column { display: contents; }
  .gamespace-place[data-anchor^='top'] { order: -1; }
  .gamespace-place[data-anchor^='bottom'] { order: 1; }
  /* There is no room beside the scene here, so panels at its edge leave most of it in view. */
  .gamespace-place:not([data-anchor='center']) { max-height: 45cqh; }
}`;

const LOOK = `
.gamespace-ui {
  /* Not quite opaque: with no GPU, Chromium blanks the canvas at the mirror image of an opaque box that scrolls. */
  --paper: var(--gamespace-paper, #fffdf7fc);
  --ink: var(--gamespace-ink, #2c3440);
  --quiet: var(--gamespace-quiet, #545e6b);
  --accent: var(--gamespace-accent, #24707a);
  --button: var(--gamespace-button, #e2f1ef);
  --radius: var(--gamespace-radius, 1em);
  --target: var(--gamespace-target, 48px);
  color: var(--ink);
  font: var(--gamespace-font-size, 1rem) / 1.3 var(--gamespace-font, ui-rounded, system-ui, sans-serif);
}
.gamespace-panel {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.4em 0.5em;
  max-width: min(var(--width), 100% - 0.75em);
  margin: 0.375em;
  padding: 0.75em 1em;
  overflow: hidden auto;
  overflow-wrap: anywhere;
  scrollbar-width: thin;
  border-radius: var(--radius);
  background: var(--paper);
  box-shadow: 0 0.1em 0.25em #0003;
  pointer-events: auto;
}
/* A wrapping row is as wide as all its items end to end, which is too wide for text alone. */
.gamespace-panel:not(:has(button, input)) { display: grid; }
.gamespace-ui .gamespace-place > :empty { display: none; }
.gamespace-panel .gamespace-title,
.gamespace-panel .gamespace-text { flex: 0 0 100%; margin: 0; font: inherit; white-space: pre-line; }
.gamespace-panel .gamespace-title { color: var(--accent); font-size: 1.25em; font-weight: 700; }
.gamespace-text[data-style='strong'] { font-size: 1.2em; font-weight: 700; }
.gamespace-text[data-style='quiet'] { color: var(--quiet); font-size: 0.9em; }
.gamespace-break { flex: 0 0 100%; }
.gamespace-label { font-weight: 700; }
.gamespace-note { color: var(--quiet); font-size: 0.85em; }
.gamespace-panel .gamespace-button {
  display: grid;
  flex: 1 1 auto;
  place-content: center;
  min-width: var(--target);
  min-height: var(--target);
  margin: 0;
  padding: 0.35em 0.75em;
  border: 2px solid color-mix(in srgb, var(--accent) 45%, var(--button));
  border-radius: calc(var(--radius) * 0.75);
  background: var(--button);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
  user-select: none;
}
.gamespace-panel .gamespace-button:hover { border-color: var(--accent); }
.gamespace-panel .gamespace-button:active { background: color-mix(in srgb, var(--accent) 20%, var(--button)); }
.gamespace-panel .gamespace-button[aria-disabled],
.gamespace-slider:has(:disabled) { opacity: 0.5; cursor: not-allowed; }
.gamespace-panel :focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.gamespace-panel input:focus-visible { outline-offset: -8px; border-radius: 1em; }
.gamespace-panel:focus { outline: none; }
.gamespace-slider {
  display: grid;
  flex: 1 1 12em;
  grid-template-columns: 1fr 1fr;
  gap: 0 0.5em;
  min-width: 0;
  padding: 0 0.5em;
  user-select: none;
}
.gamespace-slider > .gamespace-label { grid-column: 1 / -1; }
.gamespace-slider > .gamespace-note { margin-top: -0.6em; pointer-events: none; justify-self: start; }
.gamespace-slider > .gamespace-note:last-child { justify-self: end; }
.gamespace-panel .gamespace-range {
  grid-column: 1 / -1;
  width: 100%;
  height: var(--target);
  margin: -0.4em 0 0;
  appearance: none;
  border-radius: var(--radius);
  background: none;
  font: inherit;
  cursor: pointer;
  touch-action: pan-y;
}`;

// A browser drops a whole rule that names another browser's pseudo-element, so each gets its own.
const RANGE = [
  ['-webkit-slider-runnable-track', '-webkit-slider-thumb'],
  ['-moz-range-track', '-moz-range-thumb'],
].map(
  ([track, thumb]) => `
.gamespace-range::${track} {
  height: 0.6em;
  border: 1px solid transparent;
  border-radius: 0.3em;
  background: color-mix(in srgb, var(--accent) 35%, var(--paper));
}
.gamespace-range::${thumb} {
  width: 1.8em;
  height: 1.8em;
  margin-top: calc(-0.6em - 1px);
  appearance: none;
  border: 3px solid var(--paper);
  border-radius: 50%;
  background: var(--accent);
}`,
);

export const STYLES: string = [LAYOUT, LOOK, ...RANGE].join('\n');
