import { defineConfig } from 'tsdown';
import { entries } from './scripts/entries.js';

export default defineConfig({
  entry: Object.fromEntries(entries.map(({ output, source }) => [output, source])),
  platform: 'neutral',
  target: 'es2022',
  dts: true,
});
