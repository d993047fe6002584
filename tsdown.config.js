import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsdown';
import { bundleDecoders, DECODERS } from './scripts/decoders.js';
import { entries } from './scripts/entries.js';

const { peerDependenciesMeta } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
const optionalPeers = Object.keys(peerDependenciesMeta).join('|');
const importOfPeer = new RegExp(`^import .*"(${optionalPeers})(/[^"]*)?";$`, 'gm');

/** A bundler that cannot find a package quotes the line that imports it, so that line says what to do. */
const installHints = {
  name: 'install-hints',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle))
      if (file.fileName.endsWith('.js'))
        file.code = file.code.replace(importOfPeer, '$& // If this is missing, run: npm install $1');
  },
};

export default defineConfig({
  entry: {
    ...Object.fromEntries(entries.map(({ output, source }) => [output, source])),
    cli: 'tools/cli/index.ts',
  },
  deps: { neverBundle: [/^node:/], onlyBundle: Object.keys(DECODERS) },
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  plugins: [bundleDecoders, installHints],
});
