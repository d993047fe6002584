/**
 * A case, as the files in cases/ list them.
 * @typedef {object} Case
 * @property {string} name
 * @property {string} unit Less is better, unless it ends in `/s`.
 * @property {number} target The least ratio that passes. "Within 1.5x" is `1 / 1.5`.
 * @property {import('./contender.js').Contender} ours
 * @property {import('./contender.js').Contender[]} baselines The best of them is reported.
 */

/** Compares our best figure in a {@link Case} with the best of any baseline. */
export function resultOf({ name, unit, target, ours, baselines }, figures) {
  const advantage = (figure, other) => (unit.endsWith('/s') ? figure / other : other / figure);
  const bestOf = (contenders) =>
    contenders
      .flatMap((contender) => figures.get(contender).map((figure) => ({ name: contender.name, figure })))
      .reduce((best, next) => (advantage(next.figure, best.figure) > 1 ? next : best));
  const [{ figure }, baseline] = [bestOf([ours]), bestOf(baselines)];
  const ratio = advantage(figure, baseline.figure);
  return { name, ours: figure, baseline: baseline.figure, baselineName: baseline.name, unit, ratio, target };
}

const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** The results as aligned text. */
export function formatTable(results) {
  const rows = [
    ['case', 'ours', 'baseline', 'unit', 'against', 'ratio', 'target', ''],
    ...results.map(({ name, ours, baseline, baselineName, unit, ratio, target }) => [
      name,
      rounded(ours),
      rounded(baseline),
      unit,
      baselineName,
      `${rounded(ratio)}x`,
      `${rounded(target)}x`,
      ratio >= target ? 'met' : 'MISSED',
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell, column) =>
    /^\d/.test(rows[1][column]) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
