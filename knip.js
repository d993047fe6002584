import { entries } from './scripts/entries.js';

export default {
  entry: [
    ...entries.map(({ path }) => path),
    // Pages, workers and child processes load these by path.
    'examples/**/main.ts',
    'test/bench/{cases,contenders}/**/*.js',
    'test/browser/*/{page.ts,worker.ts,game.ts,vite.config.js}',
    'test/browser/determinism/report.ts',
    'test/package/project/**',
  ],
  ignoreExportsUsedInFile: { interface: true, type: true },
};
