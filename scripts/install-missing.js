// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the dependencies.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

const { dependencies, devDependencies } = readJson('package.json');
const { packages: locked } = readJson('package-lock.json');

const isInstalled = (name) => {
  const manifest = `node_modules/${name}/package.json`;
  return (
    existsSync(new URL(manifest, root)) &&
    readJson(manifest).version === locked[`node_modules/${name}`].version
  );
};

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  // Its output goes to stderr, so that `npm run bench -- --json` prints nothing but JSON.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    cwd: root,
    shell: true,
    stdio: [0, 2, 2],
  });
  process.exit(status ?? 1);
}
