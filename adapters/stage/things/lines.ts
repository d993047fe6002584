import type { Changes, Immutable, ValueOf } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import { Line, type Pose } from 'gamespace/scene';
import { parseColor } from '../color.ts';
import type { Drawing } from '../draw/drawing.ts';
import { Piece } from '../draw/piece.ts';
import { primitive } from '../draw/primitives.ts';
import { UNLIT } from '../draw/surface.ts';
import { compose, identities } from '../matrix.ts';
import { Tracked } from '../tracked.ts';

const Y_TO_FORWARD = quat.fromAngles({ pitch: -Math.PI / 2 });

/** Draws each `Line` as rods between beads, because WebGL's own lines are one pixel wide at most. */
export class Lines {
  private readonly drawing: Drawing;
  private readonly lines = new Tracked(Line);
  private readonly pieces = new Map<number, Piece[]>();

  constructor(drawing: Drawing) {
    this.drawing = drawing;
  }

  apply(changes: Changes): void {
    this.lines.apply(changes);
    this.lines.drain((slot, line) => {
      for (const piece of this.pieces.get(slot)?.reverse() ?? []) this.drawing.remove(piece);
      if (line) this.pieces.set(slot, this.build(slot, line));
      else this.pieces.delete(slot);
    });
  }

  private build(slot: number, { points, width, color, opacity }: Immutable<ValueOf<typeof Line>>): Piece[] {
    const [bead, rod] = (['bead', 'rod'] as const).map((kind) => ({
      mesh: primitive(kind),
      surface: UNLIT,
      color: parseColor(color),
      opacity,
    }));
    const matrices = identities(points.length * 2);
    const pieces: Piece[] = [];
    const add = (look: typeof bead, pose: Pose): void => {
      const piece = new Piece(slot, look);
      piece.local = matrices;
      piece.localAt = pieces.length * 16;
      compose(matrices, piece.localAt, pose);
      pieces.push(piece);
      this.drawing.add(piece);
    };
    points.forEach((point, at) => {
      add(bead, { position: point, rotation: quat.identity, scale: vec3.of(width, width, width) });
      if (at === 0) return;
      const span = vec3.subtract(point, points[at - 1]);
      const rotation = quat.multiply(quat.facing(span), Y_TO_FORWARD);
      add(rod, {
        position: vec3.lerp(points[at - 1], point, 0.5),
        rotation,
        scale: vec3.of(width, vec3.length(span), width),
      });
    });
    return pieces;
  }
}
