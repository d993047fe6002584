import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';
import { inRepository } from '../browser/browser.ts';

const readJson = (path) => JSON.parse(readFileSync(inRepository(path), 'utf8'));
export const manifest = readJson('package.json');

/** Every name that can be imported as code. */
const publicNames = Object.keys(manifest.exports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .map((subpath) => `gamespace${subpath.slice(1)}`);

export const oldest = (peer) => `${peer}@${manifest.peerDependencies[peer].match(/\d+\.\d+\.\d+/)[0]}`;
export const locked = (peer) =>
  `${peer}@${readJson('package-lock.json').packages[`node_modules/${peer}`].version}`;

/** Runs a command without the variables by which `npm run` and the test runner would tie it to this checkout. */
export async function run(command, cwd) {
  const isInherited = ([name]) =>
    !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|NODE_PATH|VITEST|GIT_)/.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(isInherited));
  return (await promisify(exec)(command, { cwd, env })).stdout;
}

/** Commits the working tree to a new repository in `folder`, and packs that. */
export async function publish(folder) {
  const files = await run('git ls-files -z --cached --others --exclude-standard', inRepository('.'));
  for (const file of files.split('\0'))
    if (file && existsSync(inRepository(file))) cpSync(inRepository(file), join(folder, file));
  const git = 'git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await run(`git init --quiet && git add --all && ${git} commit --quiet --message package`, folder);
  symlinkSync(inRepository('node_modules'), join(folder, 'node_modules'), 'junction');
  await run('npm pack', folder);
  return {
    tarball: join(folder, `${manifest.name}-${manifest.version}.tgz`),
    gitUrl: `git+${pathToFileURL(folder)}`,
  };
}

/** Installs packages in an empty folder, and then adds a user's source files. */
export async function createProject(folder, packages) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(
    `npm install --no-audit --no-fund --prefer-offline ${packages.map((each) => `"${each}"`).join(' ')}`,
    folder,
  );
  cpSync(inRepository('test/package/project'), folder, { recursive: true });
  const imports = publicNames.map((name, index) => `export * as part${index} from '${name}';\n`);
  writeFileSync(join(folder, 'everything.ts'), imports.join(''));
  return folder;
}

/** Compiles a project's files in place, and returns the errors in them and in gamespace's declarations. */
export function compile(project, settings) {
  const { options, fileNames } = ts.parseJsonConfigFileContent(
    {
      compilerOptions: { strict: true, target: 'es2022', types: [], outDir: 'out', ...settings },
      include: ['*.ts'],
    },
    ts.sys,
    project,
  );
  const program = ts.createProgram(fileNames, options);
  program.emit();
  return program
    .getSourceFiles()
    .filter(({ fileName }) => !/node_modules\/(?!gamespace\/dist\/)/.test(fileName))
    .flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)])
    .map(({ file, start, messageText }) => ({
      line: file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line],
      message: `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`,
    }));
}
