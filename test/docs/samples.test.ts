// Every ```ts block in README.md and docs/*.md is type-checked and run.
//
// - The blocks of a page form one module, so import each name once, in the first block that uses it.
// - A block that starts with `// name.ts` is a file of that name instead, which the page's other
//   blocks can import as './name.ts'. Later blocks with the same name continue it.
// - A block fenced ```ts browser is type-checked here, and left for a browser test to run. Those
//   with no name form a second module.
// - A sample can import `expect` and `test` from vitest, and an example by its path from docs/.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { root, samplesIn, writeSamples } from './samples.ts';

const { directory, samples } = writeSamples('samples');

test('blocks are grouped into modules, with the line numbers of their page', () => {
  const blocks = ['ts\na', 'ts\n// game.ts: the rules', 'sh\nls', 'ts browser\nb', 'ts\nc'];
  expect(samplesIn(blocks.map((block) => `\`\`\`${block}\n\`\`\`\n`).join(''))).toEqual([
    { name: 'page.ts', code: `\na${'\n'.repeat(12)}c\n`, needsBrowser: false },
    { name: 'game.ts', code: `${'\n'.repeat(4)}// game.ts: the rules\n`, needsBrowser: false },
    { name: 'page.browser.ts', code: `${'\n'.repeat(10)}b\n`, needsBrowser: true },
  ]);
});

test('every sample type-checks', { timeout: 300_000 }, () => {
  const config = {
    extends: join(root, 'tsconfig.json'),
    compilerOptions: { types: ['node'], moduleDetection: 'force' },
    files: [join(root, 'adapters/gltf/modules.d.ts'), ...samples.map(({ path }) => path)],
    include: [],
  };
  writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify(config));
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', directory], { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

for (const { page, name, path } of samples.filter(({ needsBrowser }) => !needsBrowser)) {
  describe(`${page}, ${name}`, async () => {
    // It is loaded while tests are being collected, so that it can add its own.
    const [loading] = await Promise.allSettled([import(path)]);
    test('runs', () => {
      if (loading.status === 'rejected') throw loading.reason;
    });
  });
}
