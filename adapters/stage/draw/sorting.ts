import { quat, vec3 } from 'gamespace/math';
import type { Viewpoint } from '../backend.ts';
import type { Graph } from '../graph.ts';
import type { Piece } from './piece.ts';

/** Translucent pieces that one draw can take. */
export interface Layer {
  readonly pieces: Piece[];
  readonly mirrored: boolean;
}

/** Past this many draws, exact order costs more than it shows, and like pieces are drawn together. */
const MOST_LAYERS = 128;

/** Translucent pieces from the farthest to the nearest, with like neighbours in one layer. */
export function backToFront(pieces: readonly Piece[], graph: Graph, viewpoint: Viewpoint): Layer[] {
  const forward = quat.rotate(viewpoint.rotation, vec3.forward);
  const sorted = pieces
    .map((piece) => ({ piece, depth: vec3.dot(forward, piece.pointAt(graph.matrices)) }))
    .sort((a, b) => b.depth - a.depth || a.piece.slot - b.piece.slot);

  const layers: Layer[] = [];
  for (const { piece } of sorted) {
    const mirrored = graph.isMirrored(piece.origin) !== piece.mirrors;
    const isLike = (layer: Layer): boolean =>
      piece.joints === undefined &&
      layer.pieces[0].joints === undefined &&
      layer.mirrored === mirrored &&
      layer.pieces[0].mesh === piece.mesh &&
      layer.pieces[0].surface === piece.surface;
    const layer = layers.length < MOST_LAYERS ? layers.at(-1) : layers.findLast(isLike);
    if (layer && isLike(layer)) layer.pieces.push(piece);
    else layers.push({ pieces: [piece], mirrored });
  }
  return layers;
}
