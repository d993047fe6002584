import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { sourceAliases } from '../../scripts/entries.js';

const sources = fileURLToPath(new URL('contenders/', import.meta.url));

/** Where each file of contenders/ is built to, under the same name. */
export const bundled = new URL('../../.output/bench/contenders/', import.meta.url);

/** Builds the contenders, with the package's source and the peers, for production. */
export async function bundle() {
  process.env.NODE_ENV = 'production';
  const files = readdirSync(sources, { recursive: true }).filter((file) => file.endsWith('.js'));
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: fileURLToPath(bundled),
      emptyOutDir: true,
      rolldownOptions: {
        input: Object.fromEntries(files.map((file) => [file.slice(0, -'.js'.length), sources + file])),
        // Every library keeps its constants as it ships them.
        output: { topLevelVar: false },
      },
    },
  });
}
