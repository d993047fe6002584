import { child, named, plugin, system, type ReadonlyWorld, type RuleContext } from 'gamespace';
import { quat, vec3, type Vec3 } from 'gamespace/math';
import { animate, Animation, Light, Look, Model, ModelPart, Morphs, Transform } from 'gamespace/scene';
import { allBut, assets, VILLAGER } from '../assets.ts';
import { lantern } from './lanterns.ts';
import { Errand, Obstacle, Steer, walker } from './model.ts';
import { Viewing } from './views.ts';

const METRES_PER_SECOND = 3;
const TURN_PER_SECOND = 12;
const BODY_RADIUS = 0.35;
export const MEADOW_RADIUS = 10.5;

const level = ({ x, z }: Vec3): Vec3 => vec3.of(x, 0, z);

/** Keys win over an errand. Through the walker's own eyes, forward is where the player is looking. */
function headingOf({ world, input }: RuleContext): Vec3 {
  const { x, z } = input(Steer);
  if (x !== 0 || z !== 0) world.remove(walker, Errand);
  const errand = world.tryGet(walker, Errand);
  if (errand) {
    const [from, to] = [walker, errand.lantern].map((entity) => world.get(entity, Transform).position);
    return vec3.normalize(level(vec3.subtract(to, from)));
  }
  const yaw = world.get(Viewing).view === 'first-person' ? input(Look).yaw : 0;
  return quat.rotate(quat.fromAngles({ yaw }), vec3.moveTowards(vec3.zero, vec3.of(x, 0, z), 1));
}

function freeSpotNear(world: ReadonlyWorld, spot: Vec3): Vec3 {
  for (const obstacle of world.query(Obstacle)) {
    const away = level(vec3.subtract(spot, world.get(obstacle, Transform).position));
    const overlap = world.get(obstacle, Obstacle).radius + BODY_RADIUS - vec3.length(away);
    if (overlap > 0) spot = vec3.add(spot, vec3.scale(vec3.normalize(away), overlap));
  }
  return vec3.moveTowards(vec3.zero, spot, MEADOW_RADIUS);
}

const walk = system('walk', (context) => {
  const { world, gameTick, dt } = context;
  const heading = headingOf(context);
  if (vec3.length(heading) === 0) {
    const { clip, loop, startTick } = world.get(walker, Animation);
    const isGesturing = !loop && (gameTick - startTick) * dt < assets.entry(VILLAGER).clips[clip];
    if (!isGesturing) animate(context, walker, 'idle');
    return;
  }
  const { position, rotation } = world.get(walker, Transform);
  world.set(walker, Transform, {
    position: freeSpotNear(world, vec3.add(position, vec3.scale(heading, METRES_PER_SECOND * dt))),
    rotation: quat.slerp(rotation, quat.facing(heading), TURN_PER_SECOND * dt),
  });
  animate(context, walker, 'walk', { speed: 1.7 });
});

export const walking = plugin({
  name: 'walking',
  model: [Steer, Errand],
  setup({ world }) {
    const colors = { skin: '#b97f56', hair: '#33231f', shirt: '#f2c14e', trousers: '#d95f6b' };
    world.spawn(
      walker,
      Transform(world.get(named('Start'), Transform)),
      Model({ src: VILLAGER, omit: allBut(['bunches', 'skirt']), colors, shading: 'matte' }),
      Animation({ clip: 'idle' }),
      Morphs({ weights: { smile: 0.7 } }),
      child(
        ModelPart({ node: 'hand.L' }),
        child(
          lantern({ prefix: 'own ' }),
          Transform({ position: { y: -0.08 }, scale: vec3.of(0.5, 0.5, 0.5) }),
        ),
      ),
    );
    // So close to the body, a full flame would dazzle.
    world.set(named('own light'), Light, { intensity: 0.1 });
  },
  rules: [walk],
});
