import { changesOf, slotOf, type Changes } from 'gamespace';
import { Shape } from 'gamespace/scene';
import type { Surface } from './backend.ts';
import { parseColor } from './color.ts';
import type { Drawing } from './drawing.ts';
import { Piece } from './piece.ts';
import { primitive } from './primitives.ts';

const SURFACES: readonly Surface[] = [false, true].flatMap((translucent) =>
  [false, true].map((doubleSided) => ({ translucent, doubleSided })),
);

/** Turns each `Shape` into a piece. */
export class Shapes {
  private readonly drawing: Drawing;
  private readonly pieces = new Map<number, Piece>();

  constructor(drawing: Drawing) {
    this.drawing = drawing;
  }

  apply(changes: Changes): void {
    if (changes.reset) for (const slot of [...this.pieces.keys()]) this.remove(slot);
    const shapes = changesOf(changes, Shape);
    if (shapes === undefined) return;
    for (const entity of shapes.removed) this.remove(slotOf(entity));

    const { kind, size, color, opacity } = shapes.columns;
    for (let index = 0; index < shapes.entities.length; index++) {
      const slot = slotOf(shapes.entities[index]);
      const mesh = primitive(kind[index]);
      const surface = SURFACES[(opacity[index] < 1 ? 2 : 0) + (kind[index] === 'plane' ? 1 : 0)];
      let piece = this.pieces.get(slot);
      if (piece?.mesh !== mesh || piece.surface !== surface) {
        this.remove(slot);
        this.pieces.set(slot, (piece = new Piece(slot, mesh, surface)));
        this.drawing.add(piece);
      }
      piece.paint(parseColor(color[index]), opacity[index]);
      piece.resize(size.x[index], size.y[index], size.z[index]);
      this.drawing.refresh(piece);
    }
  }

  private remove(slot: number): void {
    const piece = this.pieces.get(slot);
    if (piece) this.drawing.remove(piece);
    this.pieces.delete(slot);
  }
}
