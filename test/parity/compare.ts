import { Studio } from 'gamespace/conformance';
import { Hidden } from 'gamespace/scene';
import { engines } from './engines.ts';
import { modelScene } from './model-scene.ts';
import { generatedFiles } from './models.ts';
import { scenes } from './scenes.ts';

const LEAST_IOU = 0.99;
const DIFFERENCE_GAIN = 8;

/** For each pixel, whether anything is drawn there. */
function coverage({ data }, empty) {
  return new Uint8Array(data.length / 4).map((_, pixel) =>
    [0, 1, 2].some((channel) => data[pixel * 4 + channel] !== empty.data[pixel * 4 + channel]),
  );
}

/** A scene's picture, what covers it, and the silhouette of each object when it is drawn alone. */
async function photograph(studio, scene, width, height) {
  studio.reset();
  studio.renderer.resize(width, height);
  const objects = studio.act(scene.build);
  await studio.drawLoaded();
  studio.space.advance({ seconds: 0.5 });
  const { image } = studio.draw();
  const unexpected = studio.errors.find(({ message }) => !message.includes('missing.glb'));
  if (unexpected) throw unexpected;

  const posed = studio.space.snapshot();
  const only = (shown) => {
    studio.space.restore(posed);
    studio.act(({ world }) => objects.forEach((object) => object !== shown && world.add(object, Hidden())));
    return studio.draw().image;
  };
  const empty = only(undefined);
  return {
    image,
    covered: coverage(image, empty),
    silhouettes: objects.map((object) => coverage(only(object), empty)),
  };
}

/** An object that neither engine shows has no overlap. */
function overlap(first, second) {
  let [both, either] = [0, 0];
  first.forEach((isIn, pixel) => {
    both += isIn & second[pixel];
    either += isIn | second[pixel];
  });
  return both / Math.max(either, 1);
}

function comparePair(first, second) {
  const { width, height } = first.image;
  const difference = new ImageData(width, height);
  let [sum, count] = [0, 0];
  first.covered.forEach((isCovered, pixel) => {
    difference.data[pixel * 4 + 3] = 255;
    if (!isCovered && !second.covered[pixel]) return;
    for (let at = pixel * 4; at < pixel * 4 + 3; at++, count++) {
      const gap = Math.abs(first.image.data[at] - second.image.data[at]);
      difference.data[at] = gap * DIFFERENCE_GAIN;
      sum += gap;
    }
  });
  const iou = Math.min(...first.silhouettes.map((each, index) => overlap(each, second.silhouettes[index])));
  return { iou, color: sum / count, difference };
}

function dataUrl(image) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas.toDataURL();
}

/**
 * Draws every scene on every engine and compares each pair. `models` names more files to make scenes
 * of, and `extraFiles` holds them and all that they refer to, in base 64.
 */
export async function compareEngines({ width, height, models = [], extraFiles = {} }) {
  const files = await generatedFiles();
  for (const [name, text] of Object.entries(extraFiles))
    files[name] = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const all = [...scenes];
  for (const src of models) all.push(await modelScene(src, files));

  const names = Object.keys(engines);
  const shots = {};
  for (const name of names) {
    const studio = await Studio.open(engines[name]());
    for (const [src, bytes] of Object.entries(files)) studio.serve(src, bytes);
    shots[name] = [];
    for (const scene of all) shots[name].push(await photograph(studio, scene, width, height));
    studio.dispose();
  }

  const pairs = names.flatMap((first, index) => names.slice(index + 1).map((second) => [first, second]));
  return all.map(({ name, limit }, index) => ({
    name,
    limit,
    pictures: names.map((engine) => ({ engine, url: dataUrl(shots[engine][index].image) })),
    pairs: pairs.map((pair) => {
      const { iou, color, difference } = comparePair(...pair.map((engine) => shots[engine][index]));
      return {
        engines: pair,
        iou,
        color,
        passed: iou >= LEAST_IOU && color <= limit,
        url: dataUrl(difference),
      };
    }),
  }));
}
