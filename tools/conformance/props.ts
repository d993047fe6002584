import type { Entity, Part } from 'gamespace';
import { Material, Model, Shape, Transform } from 'gamespace/scene';
import { modelFile, type MeshPlan } from './model-file.ts';
import type { Studio } from './studio.ts';

export const [RED, GREEN, BLUE, CLAY] = ['#e4572e', '#3fa34d', '#2962d9', '#c8a078'];

export function at(x: number, y: number, z: number): Part {
  return Transform({ position: { x, y, z } });
}

/** An unlit shape, which every adapter can draw. */
export function flat(color: string, shape: Parameters<typeof Shape>[0] = {}): Part[] {
  return [Shape({ color, ...shape }), Material({ shading: 'unlit' })];
}

/** A matte floor that fills the view. */
export function floor(color: string = CLAY): Part {
  return Shape({ kind: 'plane', color, size: { x: 10, z: 10 } });
}

/** Shows a model of one mesh, stretched to `size`. */
export function spawnMesh(
  studio: Studio,
  name: string,
  mesh: MeshPlan,
  size: number,
  ...parts: Part[]
): Entity {
  const src = studio.serve(`${name}.glb`, modelFile([{ name, mesh }]));
  return studio.act(({ world }) => {
    const entity = world.spawn(Model({ src }), ...parts);
    world.set(entity, Transform, { scale: { x: size, y: size, z: size } });
    return entity;
  });
}
