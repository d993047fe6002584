import { vec3 } from 'gamespace/math';
import type { Batch, Run } from '../backend.ts';
import { boundsOf } from './mesh.ts';

/** A bounding sphere for each copy in a batch, packed tight so that a pick reads little memory. */
export class Spheres {
  /** For each copy: a centre and a radius. */
  private numbers = new Float32Array(0);
  private radius = NaN;

  /** Measures again the copies in some runs, or all of them if the batch or its mesh has changed size. */
  update({ matrices, capacity, mesh }: Batch, stride: number, stale: readonly Run[]): Float32Array {
    const bounds = boundsOf(mesh);
    const radius = vec3.length(bounds.centre) + bounds.radius;
    const isNew = this.numbers.length !== capacity * 4 || radius !== this.radius;
    if (isNew) [this.numbers, this.radius] = [new Float32Array(capacity * 4), radius];
    const { numbers } = this;
    for (const { start, end } of isNew ? [{ start: 0, end: capacity }] : stale) {
      for (let copy = start, at = start * stride; copy < end; copy++, at += stride) {
        // No direction is stretched by more than the root of the sum of the matrix's squares.
        let squares = 0;
        for (let axis = at; axis < at + 12; axis += 4) {
          squares +=
            matrices[axis] * matrices[axis] +
            matrices[axis + 1] * matrices[axis + 1] +
            matrices[axis + 2] * matrices[axis + 2];
        }
        numbers[copy * 4] = matrices[at + 12];
        numbers[copy * 4 + 1] = matrices[at + 13];
        numbers[copy * 4 + 2] = matrices[at + 14];
        numbers[copy * 4 + 3] = radius * Math.sqrt(squares);
      }
    }
    return numbers;
  }
}
