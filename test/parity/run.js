import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { openPage } from './open-page.js';

const OUTPUT = '.output/parity/index.html';

/** The files beside a .gltf or .glb file that it refers to. */
function referencesOf(bytes) {
  const isBinary = bytes.toString('latin1', 0, 4) === 'glTF';
  const json = isBinary ? bytes.subarray(20, 20 + bytes.readUInt32LE(12)) : bytes;
  const { buffers = [], images = [] } = JSON.parse(json.toString());
  return [...buffers, ...images]
    .filter(({ uri }) => uri && !uri.startsWith('data:'))
    .map(({ uri }) => decodeURIComponent(uri));
}

const extraFiles = {};
const models = process.argv.slice(2).map((path, index) => {
  for (const name of [basename(path), ...referencesOf(readFileSync(path))])
    extraFiles[`${index}/${name}`] = readFileSync(join(dirname(path), name), 'base64');
  return `${index}/${basename(path)}`;
});

const { call, close } = await openPage();
const results = await call('compare.ts', 'compareEngines', {
  width: 480,
  height: 320,
  models,
  extraFiles,
}).finally(close);

const escape = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
const figure = (url, caption, passed = true) =>
  `<figure class="${passed ? '' : 'failed'}"><img src="${url}" alt=""><figcaption>${caption}</figcaption></figure>`;
const section = ({ name, limit, pictures, pairs }) => `
<h2>${escape(name)} <small>(colour limit ${limit})</small></h2>
<section>
${pictures.map(({ engine, url }) => figure(url, engine)).join('')}
${pairs
  .map(({ engines, iou, color, passed, url }) =>
    figure(
      url,
      `${engines.join(' and ')}: IoU ${iou.toFixed(4)}, colour ${color.toFixed(2)}${passed ? '' : ', FAILED'}`,
      passed,
    ),
  )
  .join('')}
</section>`;

mkdirSync(dirname(OUTPUT), { recursive: true });
writeFileSync(
  OUTPUT,
  `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Engine parity</title>
<style>
  body { font: 1rem system-ui, sans-serif; max-width: 92rem; margin: 2rem auto; padding: 0 1rem }
  section { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.5rem }
  figure { margin: 0 }
  img { width: 100% }
  .failed { color: #b00020; font-weight: bold }
</style>
<h1>Engine parity</h1>
<p>Each scene on each engine, and under it the difference of each pair, 8 times as bright. IoU is the overlap of
the silhouettes of the object that agrees least. Colour is the mean difference, of 255, over the pixels that objects cover.</p>
${results.map(section).join('')}
</html>
`,
);

console.table(
  Object.fromEntries(
    results.map(({ name, limit, pairs }) => [
      name,
      {
        'least IoU': +Math.min(...pairs.map(({ iou }) => iou)).toFixed(4),
        'most colour difference': +Math.max(...pairs.map(({ color }) => color)).toFixed(2),
        limit,
      },
    ]),
  ),
);
console.log(`The pictures are in ${OUTPUT}`);
if (results.some(({ pairs }) => pairs.some(({ passed }) => !passed))) process.exitCode = 1;
