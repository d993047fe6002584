import type { Backend, Mesh, Surface, Viewpoint } from '../backend.ts';
import type { Rgb } from '../color.ts';
import type { Graph } from '../graph.ts';
import { Instances } from './instances.ts';
import type { Look, Piece } from './piece.ts';
import { backToFront } from './sorting.ts';
import { UNDRAWN } from './surface.ts';

/** Keeps each piece that is shown in the instance buffer for its mesh and surface. */
export class Drawing {
  private readonly backend: Backend;
  private readonly graph: Graph;
  private readonly firstPieces: (Piece | undefined)[] = [];
  /** Opaque pieces need one list for each mesh and surface, or two with mirroring. Translucent ones need one for each run. */
  private readonly lists = new Map<Mesh, Map<Surface, Instances[]>>();
  /** The pieces to place at the next update, even if their entities have not moved. */
  private readonly altered = new Set<Piece>();
  private readonly dirty: Instances[] = [];
  private readonly translucent = new Set<Piece>();
  private translucentLists = new Set<Instances>();
  /** The entities that an engine's own object stands in for. */
  private readonly replaced = new Set<number>();
  private needsSorting = false;
  private glows: ReadonlyMap<number, Rgb> = new Map();

  constructor(backend: Backend, graph: Graph) {
    this.backend = backend;
    this.graph = graph;
  }

  *piecesOf(slot: number): Generator<Piece> {
    for (let piece = this.firstPieces[slot]; piece; piece = piece.next) yield piece;
  }

  *allInstances(): Generator<Instances> {
    for (const bySurface of this.lists.values()) for (const lists of bySurface.values()) yield* lists;
  }

  add(piece: Piece): void {
    while (this.firstPieces.length <= piece.slot) this.firstPieces.push(undefined);
    piece.next = this.firstPieces[piece.slot];
    this.firstPieces[piece.slot] = piece;
    this.restyle(piece, piece.look);
  }

  /** It is quickest for the piece of an entity that was added last. */
  remove(piece: Piece): void {
    this.hide(piece);
    this.altered.delete(piece);
    let before = this.firstPieces[piece.slot]!;
    if (before === piece) {
      this.firstPieces[piece.slot] = piece.next;
      return;
    }
    while (before.next !== piece) before = before.next!;
    before.next = piece.next;
  }

  restyle(piece: Piece, look: Look): void {
    piece.look = look;
    piece.dress(this.glows.size > 0 ? this.glows.get(piece.slot) : undefined);
    if (this.replaced.size > 0 && this.replaced.has(piece.slot)) piece.surface = UNDRAWN;
    const { home } = piece;
    if (home?.mesh === piece.mesh && home.surface === piece.surface) home.paint(piece);
    else this.hide(piece);
    this.altered.add(piece);
  }

  /** Takes note that a piece has moved relative to its entity. */
  shift(piece: Piece): void {
    this.altered.add(piece);
  }

  setReplaced(slot: number, isReplaced: boolean): void {
    if (isReplaced === this.replaced.has(slot)) return;
    if (isReplaced) this.replaced.add(slot);
    else this.replaced.delete(slot);
    for (const piece of this.piecesOf(slot)) this.restyle(piece, piece.look);
  }

  /** Sets the highlight of every entity that has one. */
  setGlows(glows: ReadonlyMap<number, Rgb>): void {
    const before = this.glows;
    this.glows = glows;
    for (const slot of new Set([...before.keys(), ...glows.keys()])) {
      if (before.get(slot)?.join() !== glows.get(slot)?.join())
        for (const piece of this.piecesOf(slot)) this.restyle(piece, piece.look);
    }
  }

  /** Follows the graph's last update. */
  update(viewpoint: Viewpoint, hasViewpointMoved: boolean): void {
    const { graph, firstPieces } = this;
    const { matrices } = graph;
    const { slots, count } = graph.placed;
    for (let index = 0; index < count; index++) {
      const slot = slots[index];
      if (slot >= firstPieces.length) continue;
      const isPlain = graph.isShown(slot) && !graph.isMirrored(slot);
      for (let piece = firstPieces[slot]; piece !== undefined; piece = piece.next) {
        const { home } = piece;
        // Most pieces stay in the list that they are in, and need only a new matrix.
        if (isPlain && home?.isPlain && piece.origin === slot && !piece.mirrors) home.move(piece, matrices);
        else this.place(piece);
      }
    }
    if (this.altered.size > 0) {
      for (const piece of this.altered) if (!graph.wasPlaced(piece.slot)) this.place(piece);
      this.altered.clear();
    }
    if (this.needsSorting || (hasViewpointMoved && this.translucent.size > 1)) this.sort(viewpoint);
    this.flush();
  }

  dispose(): void {
    for (const instances of this.allInstances()) instances.dispose();
    this.lists.clear();
  }

  private place(piece: Piece): void {
    const { graph } = this;
    const mirrored = graph.isMirrored(piece.origin) !== piece.mirrors;
    if (!graph.isShown(piece.slot)) this.hide(piece);
    else if (piece.surface.translucent) this.showTranslucent(piece);
    else if (piece.home?.mirrored === mirrored) piece.home.move(piece, graph.matrices);
    else this.showOpaque(piece, mirrored);
  }

  private hide(piece: Piece): void {
    if (this.translucent.size > 0 && this.translucent.delete(piece)) this.needsSorting = true;
    piece.home?.remove(piece);
  }

  private showOpaque(piece: Piece, mirrored: boolean): void {
    piece.home?.remove(piece);
    this.listFor(piece, mirrored, false).add(piece, this.graph.matrices);
  }

  private showTranslucent(piece: Piece): void {
    this.translucent.add(piece);
    this.needsSorting = true;
  }

  private sort(viewpoint: Viewpoint): void {
    for (const instances of this.translucentLists) instances.clear();
    this.translucentLists = new Set();
    backToFront([...this.translucent], this.graph, viewpoint).forEach(({ pieces, mirrored }, order) => {
      const instances = this.listFor(pieces[0], mirrored, true);
      instances.batch.order = order;
      this.translucentLists.add(instances);
      for (const piece of pieces) instances.add(piece, this.graph.matrices);
    });
    this.needsSorting = false;
  }

  private listFor(piece: Piece, mirrored: boolean, mustBeEmpty: boolean): Instances {
    const bySurface = this.lists.get(piece.mesh) ?? new Map<Surface, Instances[]>();
    const lists = bySurface.get(piece.surface) ?? [];
    const found = lists.find(
      (list) =>
        list.mirrored === mirrored &&
        list.joints === piece.joints &&
        !(mustBeEmpty && list.pieces.length > 0),
    );
    if (found) return found;
    this.lists.set(piece.mesh, bySurface.set(piece.surface, lists));
    lists.push(new Instances(this.backend, piece, mirrored, (instances) => this.dirty.push(instances)));
    return lists[lists.length - 1];
  }

  /** Empty lists go last, so that a material which passes from one to another is not freed on the way. */
  private flush(): void {
    if (this.dirty.length === 0) return;
    const dirty = this.dirty.splice(0);
    for (const instances of dirty) if (instances.pieces.length > 0) instances.flush();
    for (const instances of dirty) if (instances.pieces.length === 0) this.discard(instances);
  }

  private discard(instances: Instances): void {
    const bySurface = this.lists.get(instances.mesh)!;
    const lists = bySurface.get(instances.surface)!;
    lists.splice(lists.indexOf(instances), 1);
    if (lists.length === 0) bySurface.delete(instances.surface);
    if (bySurface.size === 0) this.lists.delete(instances.mesh);
    instances.dispose();
  }
}
