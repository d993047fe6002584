import { GamespaceError } from 'gamespace';
import type { LoadedModel } from '../assets/model.ts';
import { variantOf } from '../draw/surface.ts';

type NameKind = 'node' | 'clip' | 'material' | 'morph target';

const MOST_LISTED = 40;

function namesIn({ data, nodeIndices, surfaces }: LoadedModel, kind: NameKind): Iterable<string> {
  if (kind === 'node') return nodeIndices.keys();
  if (kind === 'clip') return data.clips.keys();
  return kind === 'material'
    ? [...surfaces.keys()].map(({ name }) => name)
    : data.nodes.flatMap(({ morphNames }) => morphNames);
}

/** The error for a name that a model does not have, if it does not. */
export function unknownName(
  model: LoadedModel,
  src: string,
  kind: NameKind,
  name: string,
): GamespaceError | undefined {
  const known = variantOf(model.data, kind, () => new Set(namesIn(model, kind)));
  if (known.has(name)) return undefined;
  const listed = [...known].slice(0, MOST_LISTED).map((each) => JSON.stringify(each));
  const choice =
    known.size === 0
      ? 'It has none'
      : `It has ${listed.join(', ')}${known.size > MOST_LISTED ? ' and more' : ''}`;
  return new GamespaceError(
    'asset-failed',
    `The model "${src}" has no ${kind} ${JSON.stringify(name)}. ${choice}`,
  );
}
