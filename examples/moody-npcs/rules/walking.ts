import { plugin, system, type Entity, type ReadonlyWorld } from 'gamespace';
import { clamp, quat, vec3, type Vec3 } from 'gamespace/math';
import { Transform } from 'gamespace/scene';
import { Obstacle, visitor, Walk } from '../model.ts';
import { SQUARE } from '../village.ts';

const METRES_PER_SECOND = 3.2;
const TURN_PER_SECOND = 12;
export const PERSON_RADIUS = 0.45;

/** How far `spot` must move to be clear of an obstacle. */
function pushFrom(world: ReadonlyWorld, obstacle: Entity, spot: Vec3): Vec3 {
  const { halfWidth, halfDepth, radius } = world.get(obstacle, Obstacle);
  const { x, z } = vec3.subtract(spot, world.get(obstacle, Transform).position);
  const away = vec3.of(x - clamp(x, -halfWidth, halfWidth), 0, z - clamp(z, -halfDepth, halfDepth));
  const overlap = radius + PERSON_RADIUS - vec3.length(away);
  return overlap > 1e-4 ? vec3.scale(vec3.normalize(away), overlap) : vec3.zero;
}

/** Slides a step along whatever is in its way. In a gap too narrow to enter, there is no such step. */
function freeSpotNear(world: ReadonlyWorld, wanted: Vec3): Vec3 | undefined {
  const obstacles = world.query(Obstacle);
  const { x, z } = obstacles.reduce((at, obstacle) => vec3.add(at, pushFrom(world, obstacle, at)), wanted);
  const spot = vec3.of(clamp(x, SQUARE.left, SQUARE.right), 0, clamp(z, SQUARE.back, SQUARE.front));
  return obstacles.every((obstacle) => pushFrom(world, obstacle, spot) === vec3.zero) ? spot : undefined;
}

const walk = system('walk', ({ world, input, dt }) => {
  const { x, z } = input(Walk);
  if (x === 0 && z === 0) return;
  const heading = vec3.moveTowards(vec3.zero, vec3.of(x, 0, z), 1);
  const { position, rotation } = world.get(visitor, Transform);
  world.set(visitor, Transform, {
    position: freeSpotNear(world, vec3.add(position, vec3.scale(heading, METRES_PER_SECOND * dt))),
    rotation: quat.slerp(rotation, quat.facing(heading), TURN_PER_SECOND * dt),
  });
});

export const walking = plugin({ name: 'walking', model: [Obstacle, Walk], rules: [walk] });
