import { changesOf, slotOf, type Changes } from 'gamespace';
import { Material, Shape } from 'gamespace/scene';
import type { Library } from '../assets/assets.ts';
import type { Mesh } from '../backend.ts';
import { parseColor } from '../color.ts';
import type { Drawing } from '../draw/drawing.ts';
import { Piece, type Look } from '../draw/piece.ts';
import { primitive } from '../draw/primitives.ts';
import { altered, MATTE, variantOf } from '../draw/surface.ts';
import { Tracked } from '../tracked.ts';
import { Pictures } from './pictures.ts';

const TWO_SIDED = altered(MATTE, { doubleSided: true });

function repeated(mesh: Mesh, { x, y }: { x: number; y: number }): Mesh {
  if (x === 1 && y === 1) return mesh;
  return variantOf(mesh, `${x} ${y}`, () => ({
    ...mesh,
    uvs: mesh.uvs!.map((value, at) => value * (at % 2 ? y : x)),
  }));
}

/** Turns each `Shape`, with its `Material`, into a piece. */
export class Shapes {
  private readonly drawing: Drawing;
  private readonly materials = new Tracked(Material);
  private readonly pictures: Pictures;
  /** Each shape's piece, and how it would look with no material. */
  private readonly shapes = new Map<number, { piece: Piece; plain: Look }>();

  constructor(drawing: Drawing, library: Library) {
    this.drawing = drawing;
    this.pictures = new Pictures(library, (slot) => this.restyle(slot));
  }

  apply(changes: Changes): void {
    if (changes.reset) for (const slot of [...this.shapes.keys()]) this.remove(slot);
    this.materials.apply(changes);
    this.materials.drain((slot, material) => {
      this.pictures.use(slot, material?.texture);
      this.restyle(slot);
    });
    const shapes = changesOf(changes, Shape);
    if (shapes === undefined) return;
    for (const entity of shapes.removed) this.remove(slotOf(entity));

    const { kind, size, color, opacity } = shapes.columns;
    for (let index = 0; index < shapes.entities.length; index++) {
      const slot = slotOf(shapes.entities[index]);
      const surface = kind[index] === 'plane' ? TWO_SIDED : MATTE;
      const plain = {
        mesh: primitive(kind[index]),
        surface,
        color: parseColor(color[index]),
        opacity: opacity[index],
      };
      const known = this.shapes.get(slot)?.piece;
      const piece = known ?? new Piece(slot, this.withMaterial(slot, plain));
      piece.resize(size.x[index], size.y[index], size.z[index]);
      this.shapes.set(slot, { piece, plain });
      if (known) this.restyle(slot);
      else this.drawing.add(piece);
    }
  }

  dispose(): void {
    this.pictures.dispose();
  }

  private restyle(slot: number): void {
    const shape = this.shapes.get(slot);
    if (shape) this.drawing.restyle(shape.piece, this.withMaterial(slot, shape.plain));
  }

  private withMaterial(slot: number, plain: Look): Look {
    const material = this.materials.values.get(slot);
    if (material === undefined) return plain;
    const { shading, roughness, metalness, castsShadow, texture, repeat } = material;
    const finish = shading === 'pbr' && { roughness, metalness };
    const surface = altered(plain.surface, {
      shading,
      castsShadow,
      emissive: parseColor(material.emissive),
      ...finish,
    });
    const mesh = texture === '' ? plain.mesh : repeated(plain.mesh, repeat);
    return this.pictures.onto(
      slot,
      { ...plain, mesh, surface },
      repeat.x === 1 && repeat.y === 1 ? 'clamp' : 'repeat',
    );
  }

  private remove(slot: number): void {
    const shape = this.shapes.get(slot);
    if (shape) this.drawing.remove(shape.piece);
    this.shapes.delete(slot);
  }
}
