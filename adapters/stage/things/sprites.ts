import type { Changes } from 'gamespace';
import { vec3 } from 'gamespace/math';
import { Sprite } from 'gamespace/scene';
import type { Library } from '../assets/assets.ts';
import type { Viewpoint } from '../backend.ts';
import { parseColor } from '../color.ts';
import type { Drawing } from '../draw/drawing.ts';
import { Piece } from '../draw/piece.ts';
import { primitive } from '../draw/primitives.ts';
import { altered, UNLIT } from '../draw/surface.ts';
import type { Graph } from '../graph.ts';
import { columnOf, compose, identities } from '../matrix.ts';
import { Tracked } from '../tracked.ts';
import { Pictures } from './pictures.ts';

const CARD = altered(UNLIT, { translucent: true, doubleSided: true });

/** Turns each `Sprite` into a piece, and keeps it facing the camera. */
export class Sprites {
  private readonly graph: Graph;
  private readonly drawing: Drawing;
  private readonly sprites = new Tracked(Sprite);
  private readonly pictures: Pictures;
  private readonly pieces = new Map<number, Piece>();
  private readonly unturned = new Set<number>();

  constructor(graph: Graph, drawing: Drawing, library: Library) {
    this.graph = graph;
    this.drawing = drawing;
    this.pictures = new Pictures(library, (slot) => this.rebuild(slot));
  }

  apply(changes: Changes): void {
    this.sprites.apply(changes);
    this.sprites.drain((slot, sprite) => {
      this.pictures.use(slot, sprite?.src);
      this.rebuild(slot);
    });
  }

  update({ rotation }: Viewpoint, hasViewpointMoved: boolean): void {
    const { matrices } = this.graph;
    for (const [slot, piece] of this.pieces) {
      if (!this.unturned.delete(slot) && !hasViewpointMoved && !this.graph.wasPlaced(slot)) continue;
      const { width, height } = this.sprites.values.get(slot)!;
      const scaleAlong = (axis: 0 | 1): number => vec3.length(columnOf(matrices, slot * 16, axis));
      const scale = vec3.of(width * scaleAlong(0), height * scaleAlong(1), 1);
      compose(piece.local!, 0, { position: columnOf(matrices, slot * 16, 3), rotation, scale });
      piece.mirrors = width * height < 0;
      this.drawing.shift(piece);
    }
  }

  dispose(): void {
    this.pictures.dispose();
  }

  private rebuild(slot: number): void {
    const [sprite, old] = [this.sprites.values.get(slot), this.pieces.get(slot)];
    if (old) this.drawing.remove(old);
    this.pieces.delete(slot);
    if (sprite === undefined || this.pictures.isLoading(slot)) return;
    const look = {
      mesh: primitive('card'),
      surface: CARD,
      color: parseColor(sprite.color),
      opacity: sprite.opacity,
    };
    const piece = new Piece(slot, this.pictures.onto(slot, look, 'clamp'));
    piece.origin = 0;
    piece.local = identities(1);
    this.pieces.set(slot, piece);
    this.unturned.add(slot);
    this.drawing.add(piece);
  }
}
