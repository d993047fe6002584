import { component, plugin, system, type Entity, type EntityLike, type World } from 'gamespace';
import { clamp, lerp, quat, sin } from 'gamespace/math';
import { Transform } from 'gamespace/scene';
import { Gesture, visitor, Walk, type GestureName } from '../model.ts';
import { GESTURE_SECONDS } from '../rules/talking.ts';
import { Rig } from './bodies.ts';

/** Standing at ease. `hop` is in metres, and the rest in radians. An arm is raised sideways and reaches forward. */
const REST = {
  hop: 0,
  spin: 0,
  bend: 0,
  sway: 0,
  headTurn: 0,
  // The camera is high up, so faces are tipped towards it.
  headDrop: -0.22,
  headTilt: 0,
  leftRaise: 0.35,
  leftReach: 0,
  rightRaise: 0.35,
  rightReach: 0,
};

type Posture = Partial<typeof REST>;

const EASE_SECONDS = 0.25;

const arms = (raise: number, reach = 0): Posture => ({
  leftRaise: raise,
  rightRaise: raise,
  leftReach: reach,
  rightReach: reach,
});

/** The posture of each gesture, by the seconds since it began. */
const POSTURES: Record<GestureName, (time: number) => Posture> = {
  wave: (time) => ({
    rightRaise: 2.2 + 0.4 * sin(10 * time),
    rightReach: -0.3,
    headTilt: -0.15,
    sway: -0.06,
  }),
  cheer: (time) => ({ ...arms(2.2 + 0.2 * sin(12 * time), -0.3), hop: 0.45 * Math.abs(sin(6 * time)) }),
  bow: (time) => ({ ...arms(-0.3, 0.8), bend: 0.6 * sin((Math.PI * time) / GESTURE_SECONDS) }),
  nod: (time) => ({ headDrop: 0.3 * sin(7 * time), bend: 0.06 * sin(7 * time), rightReach: 1.2 }),
  shrug: (time) => ({ ...arms(1.35 + 0.2 * sin(5 * time), 0.4), headTilt: 0.3 }),
  'shake-head': (time) => ({ ...arms(-0.7, 1.1), headTurn: 0.6 * sin(8 * time) }),
  stomp: (time) => ({ ...arms(0.9, -0.4), hop: 0.14 * Math.abs(sin(9 * time)), sway: 0.16 * sin(9 * time) }),
  hide: (time) => ({ ...arms(-0.3, 2.1), headDrop: 0.25, bend: 0.15, sway: 0.03 * sin(20 * time) }),
  'turn-away': () => ({ ...arms(-0.7, 1.1), spin: 2.5, headDrop: -0.4 }),
};

function stride(time: number): Posture {
  const swing = sin(11 * time);
  return { hop: 0.1 * Math.abs(swing), sway: 0.07 * swing, leftReach: 0.8 * swing, rightReach: -0.8 * swing };
}

/** Marks a body that is away from rest, so that the still ones cost nothing. */
const Posed = component('Posed');

/** Puts a body `weight` of the way from rest to a posture. */
function pose(world: World, person: EntityLike, posture: Posture, weight = 1): void {
  const { trunk, head, leftArm, rightArm } = world.get(person, Rig);
  const part = (name: keyof Posture): number => lerp(REST[name], posture[name] ?? REST[name], weight);
  const turn = (joint: Entity, yaw: number, pitch: number, roll: number): void => {
    world.edit(joint, Transform).rotation = quat.fromAngles({ yaw, pitch, roll });
  };
  world.edit(trunk, Transform).position.y = part('hop');
  turn(trunk, part('spin'), part('bend'), part('sway'));
  turn(head, part('headTurn'), part('headDrop'), part('headTilt'));
  turn(leftArm, 0, -part('leftReach'), part('leftRaise'));
  turn(rightArm, 0, -part('rightReach'), -part('rightRaise'));
}

const moveBodies = system('move-bodies', ({ world, input, time }) => {
  const { x, z } = input(Walk);
  const walker = x !== 0 || z !== 0 ? world.find(visitor) : undefined;

  for (const person of world.query(Rig)) {
    const gesture = world.tryGet(person, Gesture);
    const isMoving = gesture !== undefined || person === walker;
    if (!isMoving && !world.has(person, Posed)) continue;

    if (gesture) {
      const age = time - gesture.since;
      const weight = clamp(Math.min(age, GESTURE_SECONDS - age) / EASE_SECONDS, 0, 1);
      pose(world, person, POSTURES[gesture.name](age), weight);
    } else {
      pose(world, person, isMoving ? stride(time) : REST);
    }
    if (isMoving) world.set(person, Posed, {});
    else world.remove(person, Posed);
  }
});

export const gestures = plugin({
  name: 'gestures',
  model: [Posed],
  setup({ world }) {
    for (const person of world.query(Rig)) pose(world, person, REST);
  },
  rules: [moveBodies],
});
