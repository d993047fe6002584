import { accessorsOf, type Accessors } from './accessors.ts';
import { readDocument, type FetchFile } from './document.ts';
import { entry, type Gltf } from './json.ts';
import type { Channel, Clip, ModelData, ModelNode } from './model.ts';
import { readNodes, uniqueNames } from './nodes.ts';

/** Reads a .glb or .gltf file. It throws an error whose message completes "cannot be loaded: …". */
export async function readModel(fetchFile: FetchFile): Promise<ModelData> {
  const document = await readDocument(fetchFile);
  const accessors = accessorsOf(document);
  const { nodes, places } = readNodes(document, accessors);
  const { animations } = document.json;
  const clips = uniqueNames(animations).map(
    (name, at) => [name, readClip(animations[at], accessors, places, nodes)] as const,
  );
  return { nodes, clips: new Map(clips), problems: document.problems };
}

function readClip(
  { name, channels: sources, samplers }: Gltf['animations'][number],
  { floatsOf }: Accessors,
  places: readonly number[],
  nodes: readonly ModelNode[],
): Clip {
  const channels: Channel[] = [];
  let length = 0;
  for (const { sampler, target } of sources) {
    const node = target.node === undefined ? -1 : entry(places, target.node, 'node');
    if (node < 0) continue;
    const path = target.path as Channel['path'];
    const size = { translation: 3, rotation: 4, scale: 3, weights: nodes[node].morphNames.length }[path];
    if (!(size > 0)) continue;
    const { input, output, interpolation } = entry(samplers, sampler, 'animation sampler');
    const [times, values] = [floatsOf(input), floatsOf(output)];
    if (
      times.length === 0 ||
      values.length !== times.length * size * (interpolation === 'CUBICSPLINE' ? 3 : 1)
    )
      throw new Error(`the keys of its clip "${name}" do not fit their times`);
    channels.push({ node, path, interpolation, times, values, size });
    length = Math.max(length, times[times.length - 1]);
  }
  return { length, channels };
}
