import type { Mesh, Surface } from './backend.ts';
import type { Rgb } from './color.ts';
import type { Instances } from './instances.ts';
import { multiply, stretch } from './matrix.ts';

/** One mesh that is drawn for an entity. */
export class Piece {
  readonly slot: number;
  readonly mesh: Mesh;
  readonly surface: Surface;
  red = 1;
  green = 1;
  blue = 1;
  opacity = 1;
  /** Where it is relative to its entity: a size, unless it has a matrix. */
  width = 1;
  height = 1;
  depth = 1;
  local: Float32Array | undefined = undefined;
  localAt = 0;
  /** Whether that size or matrix mirrors. */
  mirrors = false;

  /** The entity's next piece. */
  next: Piece | undefined = undefined;
  /** Where it is drawn from, if it is shown. */
  home: Instances | undefined = undefined;
  index = 0;

  constructor(slot: number, mesh: Mesh, surface: Surface) {
    this.slot = slot;
    this.mesh = mesh;
    this.surface = surface;
  }

  paint([red, green, blue]: Rgb, opacity: number): void {
    this.red = red;
    this.green = green;
    this.blue = blue;
    this.opacity = opacity;
  }

  resize(width: number, height: number, depth: number): void {
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.mirrors = width * height * depth < 0;
  }

  /** Writes its world matrix, given those of the entities. */
  writeMatrix(out: Float32Array, at: number, entities: Float32Array): void {
    if (this.local) multiply(out, at, entities, this.slot * 16, this.local, this.localAt);
    else stretch(out, at, entities, this.slot * 16, this.width, this.height, this.depth);
  }
}
