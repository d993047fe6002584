import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);
const INLINE_WASM = { id: /\.wasm\?url&inline$/ };
const NOTICES = 'THIRD-PARTY-NOTICES.txt';
/** Where Draco's loader turns to `fs`, up to its branch for browsers. It is always handed its WebAssembly. */
const NODE_BRANCH = /if\(\w+\)\w+=require\("node:fs"\).*?;else (?=if\()/s;

/** The packages that are built into dist/. Draco's does not ship the text of its licence. */
export const DECODERS = {
  draco3dgltf: {
    credit: 'Draco, copyright The Draco Authors, Apache-2.0. Changed: its loader for Node is removed',
    licence: new URL('draco-license.txt', import.meta.url),
  },
  meshoptimizer: {
    credit: 'meshoptimizer, copyright Arseny Kapoulkine, MIT',
    licence: resolve('meshoptimizer').replace(/index\.js$/, 'LICENSE.md'),
  },
};

/** Builds the mesh decoders into chunks that need no bundler settings, no files beside them and no Node API. */
export const bundleDecoders = {
  name: 'bundle-decoders',
  resolveId: { filter: INLINE_WASM, handler: (id) => `\0${id}` },
  load: {
    filter: INLINE_WASM,
    handler(id) {
      const base64 = readFileSync(resolve(id.slice(1, id.indexOf('?'))), 'base64');
      return { code: `export default "data:application/wasm;base64,${base64}"`, moduleType: 'js' };
    },
  },
  transform: {
    filter: { id: /draco_decoder_gltf_nodejs\.js$/ },
    handler(code) {
      if (!NODE_BRANCH.test(code)) this.error("Draco's loader has changed. Update NODE_BRANCH");
      return code.replace(NODE_BRANCH, '');
    },
  },
  renderChunk(code, { moduleIds }) {
    const held = Object.entries(DECODERS).filter(([name]) => moduleIds.some((id) => id.includes(name)));
    return held.length > 0
      ? held.map(([, { credit }]) => `/*! ${credit}. See ${NOTICES} in gamespace */\n`).join('') + code
      : null;
  },
  generateBundle() {
    const notices = Object.values(DECODERS).map(
      ({ credit, licence }) => `${credit}\n\n${readFileSync(licence, 'utf8')}`,
    );
    this.emitFile({ type: 'asset', fileName: NOTICES, source: notices.join(`\n${'-'.repeat(80)}\n\n`) });
  },
};
