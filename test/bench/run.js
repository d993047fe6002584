import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bundle } from './bundle.js';
import { formatTable, resultOf } from './report.js';

const USAGE = 'Usage: npm run bench -- [--json] [--rounds N] [part of a name]...';

function fail(problem) {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  const options = { json: { type: 'boolean' }, rounds: { type: 'string', default: '3' } };
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (!/^[1-9]\d*$/.test(values.rounds))
      fail(`--rounds needs a whole number from 1, got "${values.rounds}"`);
    return { json: values.json, rounds: Number(values.rounds), filters: positionals };
  } catch (error) {
    fail(error.message);
  }
}

async function findCases(filters) {
  const folder = new URL('cases/', import.meta.url);
  const topics = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder))));
  const all = topics.flatMap(({ cases }) => cases);
  const matches = (name, filter) => name.toLowerCase().includes(filter.toLowerCase());
  const unmatched = filters.find((filter) => !all.some(({ name }) => matches(name, filter)));
  if (unmatched !== undefined)
    fail(`No case is named like "${unmatched}". The cases are:\n${all.map(({ name }) => name).join('\n')}`);
  return all.filter(({ name }) => filters.length === 0 || filters.some((filter) => matches(name, filter)));
}

/** Rounds are interleaved, so that a noisy spell cannot spoil every figure of one contender. */
async function measure(cases, rounds) {
  const figures = new Map();
  for (let round = 1; round <= rounds; round++) {
    const measured = new Set();
    for (const { name, unit, ours, baselines } of cases) {
      for (const contender of [ours, ...baselines]) {
        if (measured.has(contender)) continue;
        measured.add(contender);
        const figure = await contender.measure();
        figures.set(contender, [...(figures.get(contender) ?? []), figure]);
        console.error(`[${round}/${rounds}] ${name}: ${contender.name} ${+figure.toPrecision(3)} ${unit}`);
      }
    }
  }
  return figures;
}

const { json, rounds, filters } = readArguments();
const cases = await findCases(filters);
await bundle();
const figures = await measure(cases, rounds);
const results = cases.map((benchCase) => resultOf(benchCase, figures));
console.log(json ? JSON.stringify(results, null, 2) : formatTable(results));
