import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { exports } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

/** Each public name of the package, with its file in dist/ and the source that it is built from. */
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
    return { name: `gamespace${subpath.slice(1)}`, output, source: candidates.map(inRoot).find(existsSync) };
  })
  .filter(({ source }) => source);

/** Makes Vite load the package's public names from source. */
export const sourceAliases = entries.map(({ name, source }) => ({
  find: new RegExp(`^${name}$`),
  replacement: source,
}));
