// What every contender draws.

export const [WIDTH, HEIGHT] = [240, 160];
export const DT = 1 / 60;
export const FOV = 50;
export const SUN = [1, 3, 2];

/** Where each scene is seen from, and the point that is looked at. The background is black. */
export const VIEWS = {
  swarm: { eye: [0, 24, 38], target: [0, -4, 0] },
  crowd: { eye: [0, 8, -15], target: [0, 0, -1] },
  level: { eye: [0, 40, 45], target: [0, 0, 0] },
};

export const CLIP = 'walk';

/** Where a character of the crowd stands, and how far into its clip it starts. */
export function memberOf(index, count) {
  const side = Math.ceil(Math.sqrt(count));
  const along = (step) => ((step + 0.5) / side - 0.5) * 14;
  return { x: along(index % side), z: along(Math.floor(index / side)), offset: (index % 7) / 10 };
}
