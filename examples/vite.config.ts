import { defineConfig, runnerImport } from 'vite';
import { sourceAliases } from '../scripts/entries.js';

const resolve = { alias: sourceAliases };

// Your own config imports this from 'gamespace/vite'. Here it has to come from source, as the package may not be built.
const { gamespaceAssets } = (
  await runnerImport<typeof import('gamespace/vite')>('gamespace/vite', { resolve })
).module;

export default defineConfig({
  root: import.meta.dirname,
  publicDir: `${import.meta.dirname}/public`,
  plugins: [gamespaceAssets({ out: `${import.meta.dirname}/assets.json` })],
  resolve,
  server: { host: '127.0.0.1' },
  // Vite reloads the page when it meets a dependency late, as it would in a swap. So it is shown them all first.
  optimizeDeps: { entries: [`${import.meta.dirname}/**/main.{ts,tsx}`] },
});
