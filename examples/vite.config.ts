import { defineConfig } from 'vite';
import { sourceAliases } from '../scripts/entries.js';

export default defineConfig({
  root: import.meta.dirname,
  resolve: { alias: sourceAliases },
  server: { host: '127.0.0.1' },
  // Vite reloads the page when it meets a dependency late, as it would in a swap. So it is shown them all first.
  optimizeDeps: { entries: [`${import.meta.dirname}/**/main.{ts,tsx}`] },
});
