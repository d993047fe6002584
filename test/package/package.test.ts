import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { useChromium } from '../browser/browser.ts';
import { colours, ENGINES, LIT_SCENE, SMALL } from '../browser/play/seeing.ts';
import { buildSite, serveSite } from '../browser/production.ts';
import { compile, createProject, locked, manifest, oldest, publish, run } from './projects.ts';

const open = useChromium();
const peers = Object.keys(manifest.peerDependencies);
let scratch, published;

beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'gamespace-package-'));
  published = await publish(join(scratch, 'source'));
});

afterAll(() => rmSync(scratch, { recursive: true }));

function writePage(project, script) {
  const head = `<link rel="icon" href="data:,"><script type="module" src="./${script}"></script>`;
  writeFileSync(join(project, 'index.html'), `<!doctype html>${head}`);
}

async function openGame(url) {
  const page = await open(url, SMALL);
  await page.waitForFunction(() => 'running' in window);
  return page;
}

/** Builds one of a project's scripts with Vite and opens it. Also gives the source files that are in the build. */
async function openBuilt(project, script) {
  const outDir = join(project, 'site');
  writePage(project, script);
  await buildSite(project, outDir, '--sourcemap');
  const sources = readdirSync(outDir, { recursive: true })
    .filter((file) => file.endsWith('.map'))
    .flatMap((file) => JSON.parse(readFileSync(join(outDir, file), 'utf8')).sources);
  const site = await serveSite(outDir);
  onTestFinished(site.close);
  return { page: await openGame(site.url), sources };
}

async function expectToPlay(page) {
  expect(await colours(page)).toEqual(LIT_SCENE);
  const before = await page.evaluate(() => total());
  await page.mouse.click(80, 60);
  await expect.poll(() => page.evaluate(() => total()), { timeout: 30_000 }).toBe(before + 1);
}

test('publint has nothing to say about the tarball', async () => {
  const tarball = new Uint8Array(readFileSync(published.tarball)).buffer;
  expect((await publint({ pack: { tarball } })).messages).toEqual([]);
});

describe.each([
  ['npm pack, with the oldest peers that it allows', 'tarball', oldest],
  ['a git URL, with the peers that it is developed with', 'gitUrl', locked],
])('the package from %s,', (_, origin, version) => {
  let project;

  beforeAll(async () => {
    project = await createProject(join(scratch, origin), [published[origin], ...peers.map(version)]);
  });

  test.each([
    { module: 'preserve', moduleResolution: 'bundler' },
    { module: 'nodenext', moduleResolution: 'nodenext' },
  ])(
    'has types that catch mistakes and nothing else, and runs in Node, under $moduleResolution',
    async (settings) => {
      const errors = compile(project, settings);
      const isMistake = (line) => line.endsWith('// wrong');
      expect(errors.filter(({ line }) => !isMistake(line))).toEqual([]);
      const mistakes = readFileSync(join(project, 'mistakes.ts'), 'utf8').split('\n').filter(isMistake);
      expect([...new Set(errors.map(({ line }) => line))]).toEqual(mistakes);

      expect(JSON.parse(await run('node out/headless.js', project))).toEqual({ total: 3, isSame: true });
      expect(await run('node out/everything.js', project)).toBe('');
    },
  );

  test('plays on every engine', async () => {
    const { page } = await openBuilt(project, 'swapping.ts');
    for (const engine of ENGINES) {
      await page.evaluate((engine) => running.swap(engines[engine]()), engine);
      await expectToPlay(page);
    }
  });
});

describe('with only zod and three installed', () => {
  const MISSING = { babylon: '@babylonjs/core', playcanvas: 'playcanvas' };
  let project;

  beforeAll(async () => {
    project = await createProject(join(scratch, 'three'), [
      published.tarball,
      locked('zod'),
      locked('three'),
    ]);
  });

  test('a build of a three game plays, and holds no other engine', async () => {
    const { page, sources } = await openBuilt(project, 'main.ts');
    await expectToPlay(page);
    expect(sources).toContainEqual(expect.stringContaining('node_modules/three/'));
    expect(sources.filter((source) => /babylon|playcanvas/.test(source))).toEqual([]);
  });

  test.each(Object.entries(MISSING))(
    'a build that asks for %s fails with the install command',
    async (engine, peer) => {
      writeFileSync(
        join(project, 'missing.js'),
        `import { ${engine} } from 'gamespace/engines/${engine}'; window.engine = ${engine}();`,
      );
      await expect(openBuilt(project, 'missing.js')).rejects.toThrow(`npm install ${peer}`);
    },
  );

  test('in development, a swap to a missing engine gives the install command, and the game goes on', async () => {
    writePage(project, 'swapping.ts');
    const server = await createServer({
      configFile: false,
      root: project,
      logLevel: 'error',
      server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
    });
    onTestFinished(() => server.close());
    const page = await openGame((await server.listen()).resolvedUrls.local[0]);
    for (const [engine, peer] of Object.entries(MISSING)) {
      const swap = page.evaluate((engine) => running.swap(engines[engine]()), engine);
      await expect(swap).rejects.toThrow(`npm install ${peer}`);
    }
    await expectToPlay(page);
  });

  test.each(Object.entries(MISSING))(
    'starting %s in Node gives the install command',
    async (engine, peer) => {
      const script = `import('gamespace/engines/${engine}').then(({ ${engine} }) => ${engine}().start())`;
      await expect(run(`node --eval "${script}"`, project)).rejects.toThrow(`npm install ${peer}`);
    },
  );
});
