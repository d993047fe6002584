import { defineConfig } from 'tsdown';
import { bundleDecoders, DECODERS } from './scripts/decoders.js';
import { entries } from './scripts/entries.js';

export default defineConfig({
  entry: {
    ...Object.fromEntries(entries.map(({ output, source }) => [output, source])),
    cli: 'tools/cli/index.ts',
  },
  deps: { neverBundle: [/^node:/], onlyBundle: Object.keys(DECODERS) },
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  plugins: [bundleDecoders],
});
