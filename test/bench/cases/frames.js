import { inChromium } from '../chromium.js';

const ENGINES = ['three', 'babylon', 'playcanvas'];

function swarm(engine) {
  const options = { scene: 'swarm', engine, count: 10_000, moves: true };
  const ours = inChromium('gamespace', 'gamespace.js#swarm', options);
  const against = (name, trial, target) => ({
    name: `frame, 10,000 moving boxes on ${engine}, against ${name}`,
    unit: 'ms',
    target,
    ours,
    baselines: [inChromium(`${engine}, ${name}`, `${engine}/swarm.js#${trial}`, options)],
  });
  return [against('a node each', 'nodes', 15), against('instancing by hand', 'instancing', 1 / 2)];
}

function models(engine, scene, label, extra, variants) {
  return ['frame', 'load'].map((figure) => {
    const options = { scene, engine, figure, ...extra };
    return {
      name: `${figure}, ${label} on ${engine}`,
      unit: 'ms',
      target: figure === 'frame' ? 1 / 1.1 : 1 / 1.2,
      ours: inChromium('gamespace', `gamespace.js#${scene}`, options),
      baselines: variants[figure].map(([how, more]) =>
        inChromium(`${engine}, ${how}`, `${engine}/models.js#${scene}`, { ...options, ...more }),
      ),
    };
  });
}

const [BY_HAND, INSTANCED] = [['its own loader'], ['its own loader, then instanced', { instanced: true }]];

export const cases = [
  ...ENGINES.flatMap(swarm),
  ...ENGINES.flatMap((engine) => [
    ...models(
      engine,
      'crowd',
      '100 animated characters',
      { count: 100, moves: true },
      { frame: [BY_HAND], load: [BY_HAND] },
    ),
    ...models(
      engine,
      'level',
      'a level of 5,000 props',
      {},
      { frame: [INSTANCED], load: [BY_HAND, INSTANCED] },
    ),
  ]),
];
