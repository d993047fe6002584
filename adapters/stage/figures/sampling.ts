import type { Channel, Clip } from 'gamespace/adapters/gltf';
import { POSE_SIZE } from '../matrix.ts';
import type { Plan } from './plan.ts';

const PLACE_IN_POSE = { translation: 0, rotation: 3, scale: 7 };

/** Writes what a clip sets at some time into a pose. */
export function sampleClip(pose: Float32Array, plan: Plan, clip: Clip, time: number): void {
  for (const channel of clip.channels) {
    const node = channel.node - plan.first;
    if (!plan.has(node)) continue;
    if (channel.path === 'weights') sampleChannel(pose, plan.weightsAt.get(node)!, channel, time);
    else if (node > 0 || !plan.isBranch)
      sampleChannel(pose, node * POSE_SIZE + PLACE_IN_POSE[channel.path], channel, time);
  }
}

/** Moves `pose` a share of the way to `target`. */
export function blendPoses(pose: Float32Array, target: Float32Array, nodeCount: number, share: number): void {
  for (let at = 0; at < nodeCount * POSE_SIZE; at += POSE_SIZE) {
    lerp(pose, at, pose, at, target, at, 3, share);
    slerp(pose, at + 3, pose, at + 3, target, at + 3, share);
    lerp(pose, at + 7, pose, at + 7, target, at + 7, 3, share);
  }
  const weightsAt = nodeCount * POSE_SIZE;
  lerp(pose, weightsAt, pose, weightsAt, target, weightsAt, pose.length - weightsAt, share);
}

/** The last key at or before a time, or else the first. */
function keyAt(times: Float32Array, time: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

function sampleChannel(
  out: Float32Array,
  at: number,
  { times, values, size, path, interpolation }: Channel,
  time: number,
): void {
  const key = keyAt(times, time);
  const next = Math.min(key + 1, times.length - 1);
  const gap = times[next] - times[key];
  const share = gap > 0 && interpolation !== 'STEP' ? Math.max((time - times[key]) / gap, 0) : 0;
  if (interpolation === 'CUBICSPLINE')
    hermite(out, at, values, (key * 3 + 1) * size, (next * 3 + 1) * size, size, share, gap);
  else if (path === 'rotation') slerp(out, at, values, key * 4, values, next * 4, share);
  else lerp(out, at, values, key * size, values, next * size, size, share);
}

function lerp(
  out: Float32Array,
  at: number,
  from: Float32Array,
  fromAt: number,
  to: Float32Array,
  toAt: number,
  size: number,
  share: number,
): void {
  for (let part = 0; part < size; part++)
    out[at + part] = from[fromAt + part] + (to[toAt + part] - from[fromAt + part]) * share;
}

function slerp(
  out: Float32Array,
  at: number,
  from: Float32Array,
  fromAt: number,
  to: Float32Array,
  toAt: number,
  share: number,
): void {
  let alignment = 0;
  for (let part = 0; part < 4; part++) alignment += from[fromAt + part] * to[toAt + part];
  let fromWeight = 1 - share;
  let toWeight = share;
  // Most keys are so close together that a straight line cannot be told from the arc.
  if (Math.abs(alignment) < 0.998) {
    const angle = Math.acos(Math.abs(alignment));
    fromWeight = Math.sin(fromWeight * angle) / Math.sin(angle);
    toWeight = Math.sin(toWeight * angle) / Math.sin(angle);
  }
  if (alignment < 0) toWeight = -toWeight;
  for (let part = 0; part < 4; part++)
    out[at + part] = from[fromAt + part] * fromWeight + to[toAt + part] * toWeight;
}

/** Each value has the tangent that leads into it just before it, and the one that leads out just after. */
function hermite(
  out: Float32Array,
  at: number,
  values: Float32Array,
  fromAt: number,
  toAt: number,
  size: number,
  t: number,
  gap: number,
): void {
  const toWeight = t * t * (3 - 2 * t);
  const [outWeight, inWeight] = [gap * t * (1 - t) * (1 - t), gap * t * t * (t - 1)];
  for (let part = 0; part < size; part++) {
    const ends = values[fromAt + part] * (1 - toWeight) + values[toAt + part] * toWeight;
    out[at + part] = ends + values[fromAt + size + part] * outWeight + values[toAt - size + part] * inWeight;
  }
}
