import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { exports } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

/**
 * Each public name of the package, with its file in dist/ and what that is built from: `path` is
 * relative to the repository, and `source` is absolute.
 */
export const entries = Object.entries(exports)
  .filter(([, file]) => file.startsWith('./dist/'))
  .map(([subpath, file]) => {
    const output = file.slice('./dist/'.length, -'.js'.length);
    const candidates = [
      `gamespace/${output}.ts`,
      `gamespace/${output}/index.ts`,
      `${output}/index.ts`,
      `${output}.ts`,
      `engines/${output}.ts`,
      `tools/${output}/index.ts`,
    ];
    const path = candidates.find((candidate) => existsSync(inRoot(candidate)));
    return { name: `gamespace${subpath.slice(1)}`, output, path, source: path && inRoot(path) };
  })
  .filter(({ source }) => source);

/** Makes Vite load the package's public names from source. */
export const sourceAliases = entries.map(({ name, source }) => ({
  find: new RegExp(`^${name}$`),
  replacement: source,
}));
