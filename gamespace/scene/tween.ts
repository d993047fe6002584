import * as z from 'zod';
import { easings, type Easing } from '../math/easing.ts';
import * as quat from '../math/quat.ts';
import { clamp, lerp } from '../math/scalar.ts';
import { conform } from '../model/conform.ts';
import { hasFields, type Fields, type Immutable, type Patch } from '../model/data.ts';
import type { Descriptor } from '../model/descriptor.ts';
import type { EntityLike } from '../model/entity.ts';
import { GamespaceError, show } from '../model/error.ts';
import { patched } from '../model/layout.ts';
import { commandRef, type Message } from '../model/message.ts';
import { component, type Component } from '../model/types.ts';
import { fieldName, Violation } from '../model/violation.ts';
import { requireMoment, type Moment } from './moment.ts';

const track = z.object({
  type: z.string(),
  path: z.array(z.string()).min(1),
  /** A bounded number never goes past its end, whatever the easing does. */
  kind: z.enum(['number', 'bounded', 'integer', 'color', 'rotation']),
  from: z.array(z.number()),
  to: z.array(z.number()),
  startTick: z.int(),
  ticks: z.int().min(1),
  easing: z.enum(Object.keys(easings) as Easing[]),
  done: commandRef().nullable(),
});

type Track = Immutable<z.output<typeof track>>;
type Motion = Pick<Track, 'path' | 'kind' | 'from' | 'to'>;

/** The tweens that are running on an entity. Remove it to stop them where they are. */
export const Tweens = component('$Tweens', z.object({ tracks: z.array(track) }), { visibleTo: [] });

export interface TweenOptions {
  readonly seconds: number;
  /** The default is `inOut`. */
  readonly easing?: Easing;
  /** A command to handle in the tick after it ends. */
  readonly done?: Message;
}

/** Moves numbers, colours and rotations in a component to new values over time. It takes over from a tween of the same field. */
export function tween<Value>(
  moment: Moment,
  entity: EntityLike,
  type: Component<Value>,
  to: NoInfer<Patch<Value>>,
  options: TweenOptions,
): void {
  const { world, gameTick, dt } = requireMoment(moment, 'tween');
  const { seconds, easing = 'inOut', done = null } = options;
  if (!(seconds >= 0 && seconds < Infinity)) {
    throw new GamespaceError(
      'invalid-argument',
      `A tween takes a finite number of seconds, got ${show(seconds)}`,
    );
  }
  const start = world.get(entity, type);
  let end: unknown;
  try {
    end = conform(type.descriptor, patched(type.layout.root, start, to));
  } catch (thrown) {
    throw Violation.explain(thrown, 'invalid-argument', type.name, ' at the end of a tween');
  }
  const timing = { type: type.id, startTick: gameTick, ticks: Math.max(Math.round(seconds / dt), 1), easing };
  const added = motions(type.name, [], type.descriptor, to, start, end).map((motion, at) => ({
    ...motion,
    ...timing,
    done: at === 0 ? done : null,
  }));
  const isReplaced = (old: Track): boolean =>
    old.type === type.id && added.some(({ path }) => path.join() === old.path.join());
  const kept = world.tryGet(entity, Tweens)?.tracks.filter((old) => !isReplaced(old)) ?? [];
  world.add(entity, Tweens({ tracks: [...kept, ...added] }));
}

const HEX_COLOR = /^#([0-9a-f]{3}){1,2}$/i;

function channelsOf(hex: string): number[] {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
}

/** A motion for each leaf that `asked` names. */
function motions(
  name: string,
  path: string[],
  field: Descriptor,
  asked: unknown,
  start: unknown,
  end: unknown,
): Motion[] {
  if (asked === undefined) return [];
  if (field.kind === 'number') {
    const isBounded = [field.min, field.max, field.above, field.below].some((bound) => bound !== undefined);
    const kind = field.format === 'integer' ? 'integer' : isBounded ? 'bounded' : 'number';
    return [{ path, kind, from: [(start ?? 0) as number], to: [end as number] }];
  }
  if (typeof start === 'string' && typeof end === 'string' && HEX_COLOR.test(start) && HEX_COLOR.test(end)) {
    return [{ path, kind: 'color', from: channelsOf(start), to: channelsOf(end) }];
  }
  if ((field.kind !== 'object' && field.kind !== 'record') || !hasFields(asked)) {
    throw new GamespaceError(
      'invalid-argument',
      `${fieldName(name, path)} cannot be tweened: it is not a number, a colour or a rotation`,
    );
  }
  const [from, to] = [(start ?? {}) as Fields, end as Fields];
  if (
    path.at(-1) === 'rotation' &&
    field.kind === 'object' &&
    Object.keys(field.fields).join() === 'x,y,z,w'
  ) {
    return [
      { path, kind: 'rotation', from: Object.values(from) as number[], to: Object.values(to) as number[] },
    ];
  }
  return Object.keys(asked).flatMap((key) =>
    motions(
      name,
      [...path, key],
      field.kind === 'object' ? field.fields[key] : field.value,
      asked[key],
      from[key],
      to[key],
    ),
  );
}

function valueAt({ kind, from, to }: Track, share: number): unknown {
  const asQuat = ([x, y, z, w]: readonly number[]): quat.Quat => ({ x, y, z, w });
  if (kind === 'rotation') return share === 1 ? asQuat(to) : quat.slerp(asQuat(from), asQuat(to), share);
  const within = kind === 'number' ? share : clamp(share, 0, 1);
  const parts = from.map((start, at) => (within === 1 ? to[at] : lerp(start, to[at], within)));
  if (kind === 'color')
    return `#${parts.map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
  return kind === 'integer' ? Math.round(parts[0]) : parts[0];
}

/** The system that every game runs first. */
export function advanceTweens(
  { world, gameTick }: Moment,
  typeOf: (id: string) => Component,
  finish: (done: Message) => void,
): void {
  for (const entity of world.query(Tweens)) {
    const { tracks } = world.get(entity, Tweens);
    const running = tracks.filter((each) => {
      const type = typeOf(each.type);
      if (!world.has(entity, type)) return false;
      const progress = (gameTick - each.startTick) / each.ticks;
      const owner = each.path
        .slice(0, -1)
        .reduce((fields, key) => (fields[key] ??= {}) as Fields, world.edit(entity, type) as Fields);
      owner[each.path.at(-1)!] = valueAt(each, progress >= 1 ? 1 : easings[each.easing](progress));
      if (progress >= 1 && each.done) finish(each.done);
      return progress < 1;
    });
    if (running.length === 0) world.remove(entity, Tweens);
    else if (running.length < tracks.length) world.add(entity, Tweens({ tracks: running }));
  }
}
