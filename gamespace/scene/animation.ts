import * as z from 'zod';
import type { EntityLike } from '../model/entity.ts';
import { component } from '../model/types.ts';
import { requireMoment, type Moment } from './moment.ts';

const playback = z.object({
  /** The name of one of the model's clips, or `''` for its rest pose. */
  clip: z.string(),
  /** The `gameTick` at which it began. */
  startTick: z.int().default(0),
  /** At a negative speed it plays backwards, from its end unless it has an offset. */
  speed: z.number().default(1),
  /** A clip that does not loop holds its last pose. */
  loop: z.boolean().default(true),
  /** How many seconds into the clip it began. */
  offset: z.number().default(0),
  /** How many seconds it takes to replace what was playing before. */
  fade: z.number().min(0).default(0),
});

/** One clip being played. */
export type Playback = z.output<typeof playback>;

/** What a `Model` is playing. The pose depends on nothing but this and the tick. {@link animate} sets it. */
export const Animation = component(
  '$Animation',
  playback.extend({
    /** What it is fading from, oldest first. */
    earlier: z.array(playback).default([]),
  }),
);

const MOST_EARLIER = 3;

export type AnimateOptions = Partial<Pick<Playback, 'speed' | 'loop' | 'offset' | 'fade'>>;

/**
 * Fades an entity's model into a clip, over 0.2 s by default. Asking for the loop that is already
 * playing only changes its speed, so a system can ask on every tick.
 */
export function animate(
  moment: Moment,
  entity: EntityLike,
  clip: string,
  options: AnimateOptions = {},
): void {
  const { world, gameTick, dt } = requireMoment(moment, 'animate');
  const { speed = 1, loop = true, offset = 0, fade = 0.2 } = options;
  const playing = world.tryGet(entity, Animation);
  if (playing === undefined)
    return world.add(entity, Animation({ clip, startTick: gameTick, speed, loop, offset }));

  const { earlier, ...current } = playing;
  const secondsOf = ({ startTick }: Playback): number => (gameTick - startTick) * dt;
  if (loop && current.loop && clip === current.clip && options.offset === undefined) {
    if (speed === current.speed) return;
    // The offset makes up for the new speed, so that the pose does not jump.
    return world.set(entity, Animation, {
      speed,
      offset: current.offset + secondsOf(current) * (current.speed - speed),
    });
  }
  const layers = [...earlier, current];
  const lastOpaque = layers.findLastIndex((layer) => secondsOf(layer) >= layer.fade);
  const stillSeen = fade === 0 ? [] : layers.slice(Math.max(lastOpaque, 0)).slice(-MOST_EARLIER);
  world.add(entity, Animation({ clip, startTick: gameTick, speed, loop, offset, fade, earlier: stillSeen }));
}

/** Where in a clip of some length a playback is, some seconds after it began. */
export function clipTime({ speed, loop, offset }: Playback, seconds: number, length: number): number {
  const time = offset + Math.max(seconds, 0) * speed;
  if (length === 0) return 0;
  if (loop) return ((time % length) + length) % length;
  return Math.min(Math.max(speed < 0 && offset === 0 ? length + time : time, 0), length);
}
