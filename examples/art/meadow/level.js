import { ModelFile, rounded } from '../model-file.js';
import { around, merged, placed, times, turn, vector } from '../surfaces.js';
import { patch, PROPS } from './props.js';

const GOLDEN_ANGLE = 2.39996;
const POND = [-7.2, 0, -1.6];

const LOST_LANTERNS = [
  [-6.5, 3, '#ff9a6b'],
  [-4.5, -5.5, '#ffd86b'],
  [1.4, -6.8, '#9be88f'],
  [7.5, 0.5, '#7fd0ff'],
  [4.6, 5, '#f7a1e0'],
];

/** The meadow as Blender would export it. A node's custom properties become its entity's components. */
export function level() {
  const file = new ModelFile({ paint: '#ffffff' });
  const ground = merged([patch('#7fb873', 70, 0), placed(patch('#9ccb80', 4.6, 0.01), [0, 0, -0.5])]);
  const meshes = Object.fromEntries(
    Object.entries({ ...PROPS, Ground: ground }).map(([name, surface]) => [
      name,
      file.mesh(file.primitive(surface, 'paint')),
    ]),
  );
  const counts = {};

  /** A name that is no prop's makes an empty node. */
  function put(name, position, { size = 1, angles = {}, parent, ...properties } = {}) {
    counts[name] = (counts[name] ?? 0) + 1;
    return file
      .node(counts[name] > 1 ? `${name} ${counts[name]}` : name, parent)
      .setMesh(meshes[name] ?? null)
      .setTranslation(rounded(position))
      .setRotation(turn(angles).toArray().map(Math.fround))
      .setScale(rounded([size, size, size]))
      .setExtras(properties);
  }
  const scatter = (count, radiusOf, place) =>
    times(count, (at) => place(around(at * GOLDEN_ANGLE, radiusOf(at / count), 0).toArray(), at));

  put('Ground', [0, 0, 0]);
  scatter(
    11,
    (share) => 25 + 8 * share,
    (spot, at) => put('Hill', spot, { size: 1 + (at % 3) * 0.25 }),
  );
  scatter(
    46,
    (share) => 12.5 + 7 * share,
    (spot, at) => {
      // The cameras look in from the south.
      if (spot[2] < 9 || Math.abs(spot[0]) > 9)
        put(at % 3 ? 'Fir' : 'Oak', spot, { size: 1 + (at % 4) * 0.15 });
    },
  );
  scatter(
    60,
    (share) => 4.8 + 8 * share,
    (spot, at) => {
      if (vector(...spot).distanceTo(vector(...POND)) > 2.7)
        put(at % 7 ? 'Flowers' : 'Toadstool', spot, { angles: { yaw: at } });
    },
  );

  put('Start', [0, 0, 2.5], { angles: { yaw: Math.PI } });
  put('Pond', POND, { 'Obstacle.radius': 2.2 });
  put('Oak', [-2, 0, -8], { 'Obstacle.radius': 0.4, size: 1.2 });
  put('Rock', [6.2, 0, 3.6], { 'Obstacle.radius': 0.7 });
  put('Rock', [-4, 0, 6], { 'Obstacle.radius': 0.7, angles: { yaw: 2 } });
  for (const x of [-3, 3]) put('Pole', [x, 0, -2], { 'Obstacle.radius': 0.1 });
  put('Blanket', [0, 0.03, -0.4], {
    angles: { yaw: 0.2 },
    Shape: { kind: 'plane', color: '#ffffff', size: [3, 1, 2] },
    Material: { texture: 'gingham.png', repeat: { x: 6, y: 4 } },
  });

  const lighthouse = put('Lighthouse', [7, 0, -5], { 'Obstacle.radius': 1 });
  const lamp = put('Lamp', [0, 4.5, 0], {
    parent: lighthouse,
    'Spin.speed': 0.5,
    Shape: { kind: 'sphere', color: '#fff3b0', size: [0.8, 0.8, 0.8] },
    'Material.shading': 'unlit',
  });
  put('Beam', [0, 0, -0.9], {
    parent: lamp,
    angles: { pitch: -0.75 },
    Light: { kind: 'spot', color: '#fff3b0', intensity: 45, angle: 17, softness: 0.5 },
  });

  LOST_LANTERNS.forEach(([x, z, color], at) => {
    const hook = put('Hook', [at - 2, 2.5 + 0.055 * (at - 2) ** 2, -2]);
    put('Hiding place', [x, 1.15, z], { 'HidingPlace.color': color, 'HidingPlace.hook': hook.getName() });
  });
  return file.bytes();
}
