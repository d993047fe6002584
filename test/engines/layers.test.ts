import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));
const CORE = ['math', 'model', 'world', 'scene', 'rules', 'codec', 'space', 'testing'];

/** A folder, what a file in it imports, and the rule that this breaks, if any. */
const IMPORTS = [
  ['adapters/ui', 'gamespace/play', 'layers-point-down'],
  ['engines', '../examples/game/index.ts', 'layers-point-down'],
  ['gamespace/space', 'gamespace/adapters/stage', 'layers-point-down'],
  ...CORE.slice(1).map((above, index) => [
    `gamespace/${CORE[index]}`,
    `../${above}/index.ts`,
    'core-points-down',
  ]),
  ['gamespace/unlisted', '../math/index.ts', 'core-folder-has-a-place'],
  ['gamespace/scene', 'gamespace', 'core-skips-its-index'],
  ['gamespace/space', 'node:fs', 'core-stands-alone'],
  ['gamespace/space', 'inversify', 'core-stands-alone'],
  ['examples/game', '../../gamespace/index.ts', 'public-names-only'],
  ['adapters/three', '../stage/index.ts', 'public-names-only'],
  ['engines', '../gamespace/world/index.ts', 'public-names-only'],
  ['examples/game', 'gamespace/engines/engine', 'public-names-only'],
  ['adapters/ui', 'gamespace/world', 'public-names-only'],
  ['adapters/three', 'playcanvas', 'engines-stay-apart'],
  ['adapters/playcanvas', 'gamespace/adapters/three', 'engines-stay-apart'],
  ['engines/renderers', '@babylonjs/core/scene.js', 'engines-stay-apart'],
  ['adapters/stage', 'three', 'engines-stay-apart'],
  ['engines/page', '../three.ts', 'engines-stay-apart'],
  ['adapters/ui', './nowhere.ts', 'imports-resolve'],
  ['gamespace/space', 'rxjs'],
  ['gamespace/testing', '../math/index.ts'],
  ['adapters/three', 'three'],
  ['adapters/three', 'gamespace/adapters/stage'],
  ['examples/game', 'gamespace/engines/three'],
].map(([folder, specifier, rule], index) => ({
  folder,
  specifier,
  rule,
  file: `${folder}/case-${index}.ts`,
}));

const EMPTY = [
  'gamespace/index.ts',
  ...CORE.map((folder) => `gamespace/${folder}/index.ts`),
  ...['adapters/stage', 'adapters/three', 'examples/game'].map((folder) => `${folder}/index.ts`),
  ...['play', 'three', 'engine'].map((name) => `engines/${name}.ts`),
];

let project, violations;
const brokenBy = (file) => violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'gamespace-layers-'));
  const files = {
    ...Object.fromEntries(EMPTY.map((file) => [file, 'export {};'])),
    ...Object.fromEntries(IMPORTS.map(({ file, specifier }) => [file, `import '${specifier}';`])),
    'adapters/ui/hen.ts': "import './egg.ts';",
    'adapters/ui/egg.ts': "import './hen.ts';",
    'adapters/ui/whole.ts': "import './part.ts';",
    'adapters/ui/part.ts': "import type { Whole } from './whole.ts';",
  };
  for (const [file, code] of Object.entries(files)) {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), code);
  }
  for (const path of ['.dependency-cruiser.js', 'tsconfig.json', 'package.json', 'scripts'])
    cpSync(join(root, path), join(project, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'), 'junction');
  const { stdout, stderr } = spawnSync('npm run --silent layers -- --output-type json', {
    cwd: project,
    shell: true,
    encoding: 'utf8',
  });
  expect(stderr).toBe('');
  ({ violations } = JSON.parse(stdout).summary);
});

afterAll(() => rmSync(project, { recursive: true }));

test.each(IMPORTS.filter(({ rule }) => rule))(
  '$folder importing $specifier breaks $rule',
  ({ file, rule }) => {
    expect(brokenBy(file)).toContain(rule);
  },
);

test.each(IMPORTS.filter(({ rule }) => !rule))('$folder may import $specifier', ({ file }) => {
  expect(brokenBy(file)).toEqual([]);
});

test('a cycle is refused, unless a type import closes it', () => {
  expect(['hen', 'egg'].flatMap((name) => brokenBy(`adapters/ui/${name}.ts`))).toContain('no-runtime-cycles');
  expect(['whole', 'part'].flatMap((name) => brokenBy(`adapters/ui/${name}.ts`))).toEqual([]);
});
