import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** The modules in a page's text. Each line keeps its number, so that errors point into the page. */
export function samplesIn(markdown) {
  const samples = new Map();
  for (const { 2: tag, 3: code, index } of markdown.matchAll(/^( *)```ts\b(.*)\n([^]*?)^\1```/gm)) {
    if (!['', 'browser'].includes(tag.trim())) throw new Error(`Unknown fence: \`\`\`ts${tag}`);
    const needsBrowser = tag.trim() === 'browser';
    const name = /^ *\/\/ ([\w./-]+\.ts)\b/.exec(code)?.[1] ?? (needsBrowser ? 'page.browser.ts' : 'page.ts');
    const sample = samples.get(name) ?? { name, code: '', needsBrowser: false };
    const linesBefore = markdown.slice(0, index).split('\n').length;
    sample.code += '\n'.repeat(linesBefore - sample.code.split('\n').length + 1) + code;
    sample.needsBrowser ||= needsBrowser;
    samples.set(name, sample);
  }
  return [...samples.values()];
}

/** Empties `.output/<folder>`, writes every page's samples there, and returns them with `page` and `path`. */
export function writeSamples(folder) {
  const directory = join(root, '.output', folder);
  rmSync(directory, { recursive: true, force: true });
  const pages = [
    ...readdirSync(root).filter((name) => name === 'README.md'),
    ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
  ];
  const samples = pages.flatMap((page) =>
    samplesIn(readFileSync(join(root, page), 'utf8').replaceAll('\r\n', '\n')).map((sample) => {
      const path = join(directory, basename(page, '.md'), sample.name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, sample.code.replaceAll("from '../examples/", "from '../../../examples/"));
      return { ...sample, page, path };
    }),
  );
  return { directory, samples };
}
