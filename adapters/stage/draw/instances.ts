import type { Backend, Batch, BatchView, Mesh, Run, Surface } from '../backend.ts';
import { identities } from '../matrix.ts';
import { rewound } from './mesh.ts';
import type { Piece } from './piece.ts';
import { Spheres } from './spheres.ts';
import { UNDRAWN } from './surface.ts';

/** Changes are noted in blocks of 2⁵ copies, and runs that are this many blocks apart are uploaded as one. */
const BLOCK_BITS = 5;
const BRIDGED_BLOCKS = 4;
/** Who has yet to see a block's changes. */
const FOR_ENGINE = 1;
const FOR_PICKING = 2;

type LiveBatch = { -readonly [Key in keyof Batch]: Batch[Key] };

/** The pieces that share an instance buffer, and the engine's view of it. */
export class Instances {
  readonly pieces: Piece[] = [];
  readonly mesh: Mesh;
  readonly surface: Surface;
  readonly joints: Float32Array | undefined;
  readonly mirrored: boolean;
  /** Opaque, and not mirrored. */
  readonly isPlain: boolean;
  /** The numbers from one copy's matrix to the next. */
  readonly stride: number;
  batch: LiveBatch;
  /** It has changes that the engine has not been given. */
  isDirty = false;

  private readonly backend: Backend;
  private readonly onDirty: (instances: Instances) => void;
  private view: BatchView | undefined = undefined;
  private viewedBatch: Batch | undefined = undefined;
  private dirtyBlocks: Uint8Array = new Uint8Array(0);
  private readonly bounds = new Spheres();
  private colorsChanged = false;
  private verticesChanged = false;

  constructor(
    backend: Backend,
    { mesh, surface, joints }: Piece,
    mirrored: boolean,
    onDirty: (instances: Instances) => void,
  ) {
    this.backend = backend;
    this.onDirty = onDirty;
    this.mesh = mesh;
    this.surface = surface;
    this.joints = joints;
    this.mirrored = mirrored;
    this.isPlain = !mirrored && !surface.translucent;
    this.stride = backend.interleaved ? 20 : 16;
    this.batch = this.allocate(1);
  }

  add(piece: Piece, entities: Float32Array): void {
    piece.home = this;
    piece.index = this.pieces.push(piece) - 1;
    if (piece.index === this.batch.capacity) this.grow();
    this.move(piece, entities);
    this.paint(piece);
  }

  /** The last copy fills the gap. */
  remove(piece: Piece): void {
    const last = this.pieces.pop()!;
    piece.home = undefined;
    this.markDirty(Math.min(piece.index, this.pieces.length));
    if (last === piece) return;
    this.batch.matrices.copyWithin(
      piece.index * this.stride,
      last.index * this.stride,
      last.index * this.stride + 16,
    );
    this.pieces[(last.index = piece.index)] = last;
    this.paint(last);
  }

  clear(): void {
    for (const piece of this.pieces.splice(0)) if (piece.home === this) piece.home = undefined;
    this.markDirty(0);
  }

  move(piece: Piece, entities: Float32Array): void {
    piece.writeMatrix(this.batch.matrices, piece.index * this.stride, entities);
    this.markDirty(piece.index);
  }

  paint({ index, color, look }: Piece): void {
    const { colors } = this.batch;
    const at = index * (this.backend.interleaved ? 20 : 4);
    colors[at] = color[0];
    colors[at + 1] = color[1];
    colors[at + 2] = color[2];
    colors[at + 3] = look.opacity;
    this.colorsChanged = true;
    this.markDirty(index);
  }

  reshape(): void {
    this.verticesChanged = true;
    this.markDirty(0);
  }

  /** Gives the engine what has changed. */
  flush(): void {
    const { batch, view: outgrown } = this;
    batch.count = this.pieces.length;
    if (this.viewedBatch !== batch && this.surface !== UNDRAWN) {
      // The new view comes first, so that what the two share is not freed in between.
      this.view = this.backend.createBatch((this.viewedBatch = batch));
      outgrown?.dispose();
    } else if (this.verticesChanged) {
      this.view?.reshape();
    }
    this.view?.update(this.takeRuns(FOR_ENGINE), this.colorsChanged);
    this.isDirty = this.colorsChanged = this.verticesChanged = false;
  }

  /** For each copy, the centre and radius of a sphere around it. */
  spheres(): Float32Array {
    return this.bounds.update(this.batch, this.stride, this.takeRuns(FOR_PICKING));
  }

  dispose(): void {
    this.view?.dispose();
    this.view = this.viewedBatch = undefined;
  }

  private markDirty(index: number): void {
    this.dirtyBlocks[index >> BLOCK_BITS] = FOR_ENGINE | FOR_PICKING;
    if (this.isDirty) return;
    this.isDirty = true;
    this.onDirty(this);
  }

  private takeRuns(reader: number): Run[] {
    const { dirtyBlocks, pieces } = this;
    const runs: { start: number; end: number }[] = [];
    for (let block = 0, start = 0; start < pieces.length; block++, start = block << BLOCK_BITS) {
      if ((dirtyBlocks[block] & reader) === 0) continue;
      dirtyBlocks[block] &= ~reader;
      const end = Math.min(start + (1 << BLOCK_BITS), pieces.length);
      const last = runs.at(-1);
      if (last && start - last.end <= BRIDGED_BLOCKS << BLOCK_BITS) last.end = end;
      else runs.push({ start, end });
    }
    return runs;
  }

  private grow(): void {
    const { matrices, colors, capacity, order } = this.batch;
    this.batch = { ...this.allocate(capacity * (capacity < 256 ? 4 : 2)), order };
    this.batch.matrices.set(matrices);
    this.batch.colors.set(colors);
    this.dirtyBlocks.fill(FOR_ENGINE | FOR_PICKING);
  }

  private allocate(capacity: number): LiveBatch {
    const matrices = identities(capacity, this.stride);
    const colors = this.backend.interleaved ? matrices.subarray(16) : new Float32Array(capacity * 4);
    this.dirtyBlocks = new Uint8Array((capacity >> BLOCK_BITS) + 1);
    const mesh = this.mirrored ? rewound(this.mesh) : this.mesh;
    return {
      mesh,
      surface: this.surface,
      capacity,
      matrices,
      colors,
      joints: this.joints,
      count: 0,
      order: 0,
    };
  }
}
