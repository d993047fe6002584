import { child } from 'gamespace';
import { quat, vec3 } from 'gamespace/math';
import {
  animate,
  Camera,
  FirstPerson,
  Fog,
  Follow,
  Highlight,
  Light,
  Line,
  lookAt,
  Material,
  Model,
  ModelPart,
  Morphs,
  Orbit,
  Shape,
  Sprite,
  Transform,
  tween,
} from 'gamespace/scene';

const KINDS = ['box', 'sphere', 'cylinder', 'cone', 'capsule'];
const COLORS = ['#e4572e', '#2299aa', '#ffcc33', '#77bb55', '#aa66dd'];

const at = (x, y, z, more = {}) => Transform({ position: { x, y, z }, ...more });
const sized = (size) => ({ scale: { x: size, y: size, z: size } });
const aimed = (x, y, z) => Transform(lookAt(vec3.of(x, y, z), vec3.zero));

const camera = ({ world }, settings = {}) =>
  world.spawn(Camera({ priority: 1, ...settings }), aimed(1.5, 3.5, 6));
const floor = ({ world }, ...parts) =>
  world.spawn(Shape({ kind: 'plane', color: '#b9c4a8', size: { x: 9, z: 6 } }), at(0, -1, 0), ...parts);

export function daylight({ world }, sun = {}) {
  world.spawn(Light({ intensity: 0.3 }));
  world.spawn(Light({ kind: 'directional', intensity: 0.8, color: '#fff0dd', ...sun }), aimed(-3, 5, 3));
}

function lamps({ world }, shadows) {
  world.spawn(Light({ intensity: 0.1 }));
  world.spawn(Light({ kind: 'point', color: '#ffd0a0', intensity: 7, range: 9, shadows }), at(-2, 2, 1.5));
  world.spawn(Light({ kind: 'spot', color: '#a0c8ff', intensity: 25, angle: 35, shadows }), aimed(4, 4, 2));
}

/** One of each solid, in a row. `partsOf` gives more parts, from its place in the row. */
function solids({ world }, z, partsOf = () => [], shape = {}) {
  return KINDS.map((kind, index) =>
    world.spawn(
      Shape({ kind, color: COLORS[index], ...shape }),
      at(index * 1.5 - 3, 0, z, { rotation: quat.fromAngles({ yaw: 0.4, roll: 0.2 }) }),
      ...partsOf(index),
    ),
  );
}

const pbr = (metalness) => (index) => [Material({ shading: 'pbr', metalness, roughness: 0.2 + index * 0.2 })];

function creatures(context) {
  const { world } = context;
  const made = [-2.5, 0, 2.5].map((x) => world.spawn(Model({ src: 'creature.glb' }), at(x, -1, 0)));
  animate(context, made[0], 'Bow');
  animate(context, made[1], 'Hop', { speed: -0.7 });
  animate(context, made[2], 'Hop');
  animate(context, made[2], 'Bow', { fade: 1 });
  world.add(made[1], Morphs({ weights: { puff: 1 } }));
  world.set(made[2], Transform, { scale: { x: -1 } });
  return made;
}

const plain = (name, build) => ({ name, limit: 1, build });
export const rich = (name, build) => ({ name, limit: 4, build });

function seenThrough(name, rigOf) {
  return plain(name, (context) => {
    daylight(context);
    const objects = [floor(context), ...solids(context, 0)];
    context.world.spawn(Camera({ priority: 1 }), ...rigOf(objects[2]));
    return objects;
  });
}

/**
 * Each scene's `build` returns the objects to compare, and its picture is taken half a second later.
 * `limit` is the most that its colours may differ on average, of 255.
 */
export const scenes = [
  plain('Matte shapes, stretched and mirrored', (context) => {
    camera(context);
    daylight(context);
    const squat = solids(context, 2, undefined, { size: { y: 0.4 } });
    for (const entity of squat) context.world.set(entity, Transform, { scale: { x: -1 } });
    return [floor(context), ...solids(context, -1), ...squat];
  }),

  plain('Unlit shapes, a line and a sprite, orthographic', (context) => {
    const { world } = context;
    camera(context, { projection: 'orthographic', height: 6 });
    const points = [-3, -1, 1, 3].map((x, index) => ({ x, y: index % 2, z: 3 }));
    return [
      ...solids(context, -1, () => [Material({ shading: 'unlit' })]),
      world.spawn(Line({ points, width: 0.15, color: '#ffffff' })),
      world.spawn(Sprite({ color: '#ff8899', width: 2, height: 0.6 }), at(0, 2, -1)),
    ];
  }),

  plain('Point and spot lights', (context) => {
    camera(context);
    lamps(context, false);
    return [floor(context), ...solids(context, 0)];
  }),

  plain('Translucency, highlights, a tween and a missing model', (context) => {
    const { world } = context;
    camera(context);
    daylight(context);
    const row = solids(context, -1, (index) => [index % 2 === 1 && Highlight()]);
    tween(context, row[0], Shape, { color: '#0000ff', size: { y: 3 } }, { seconds: 1 });
    const missing = world.spawn(Model({ src: 'missing.glb' }), at(0, 1.7, -1));
    return [floor(context), missing, ...row, ...solids(context, 1, undefined, { opacity: 0.5 })];
  }),

  plain('Fog', (context) => {
    camera(context);
    daylight(context);
    context.world.set(Fog, { enabled: true, near: 4, far: 14 });
    const unlit = () => [Material({ shading: 'unlit' })];
    return [floor(context), ...solids(context, 2), ...solids(context, -2, unlit)];
  }),

  seenThrough('Orbit camera', () => [Orbit({ distance: 8, azimuth: 30 }), at(0, 0, 0)]),
  seenThrough('Follow camera', (target) => [Follow({ target, turns: true })]),
  seenThrough('First-person camera', () => [FirstPerson(), at(0, 0.5, 5.5)]),

  rich('Textures, cut-outs and sprites', (context) => {
    const { world } = context;
    camera(context);
    daylight(context);
    return [
      floor(context, Material({ texture: 'checks.png', repeat: { x: 6, y: 4 } })),
      ...solids(context, -1, () => [Material({ texture: 'checks.png' })], { color: '#ffffff' }),
      world.spawn(Sprite({ src: 'leaf.png' }), at(-1.5, 0, 2)),
      world.spawn(Sprite({ src: 'leaf.png', opacity: 0.6 }), at(0, 0, 2)),
      world.spawn(Model({ src: 'sharp.glb' }), at(1.5, 0, 2)),
    ];
  }),

  rich('PBR in daylight', (context) => {
    camera(context);
    daylight(context);
    return [...solids(context, -1.5, pbr(0)), ...solids(context, 1.5, pbr(1), { kind: 'sphere' })];
  }),

  rich('PBR under lamps, orthographic', (context) => {
    camera(context, { projection: 'orthographic', height: 6 });
    lamps(context, false);
    const ground = floor(context, Material({ shading: 'pbr', roughness: 0.4 }));
    return [ground, ...solids(context, -1.5, pbr(0.5)), ...solids(context, 1.5, pbr(0), { kind: 'sphere' })];
  }),

  rich('All five maps, vertex colours and glass', (context) => {
    const { world } = context;
    camera(context);
    daylight(context);
    const model = (src, x, z, more) => world.spawn(Model({ src, ...more }), at(x, 0, z, sized(2)));
    return [
      model('mapped.glb', 0, 2),
      model('mapped.glb', -2.5, 1, { shading: 'matte', tint: '#ffdddd' }),
      model('rainbow.glb', -1, -2),
      model('glass.glb', 2.3, 1),
      model('rainbow.glb', 2, -2, { shading: 'unlit' }),
    ];
  }),

  rich('Skins, clips, a cross-fade and morph targets', (context) => {
    camera(context);
    daylight(context);
    return creatures(context);
  }),

  rich('Parts of a model, as in a level', (context) => {
    const { world } = context;
    camera(context);
    daylight(context);
    const src = 'creature.glb';
    const bent = Transform({ rotation: quat.fromAngles({ roll: -0.8 }) });
    const hat = child(Shape({ kind: 'cone', color: '#dd3344' }), at(0, 2.1, 0));
    return [
      world.spawn(Model({ src }), at(0, -1, 0), child(ModelPart({ node: 'Chest' }), bent, hat)),
      world.spawn(Model({ src, node: 'Head' }), at(-1.5, 0, 2)),
      world.spawn(Model({ src, omit: ['Head'], opacity: 0.6 }), at(-2.5, -1, 0)),
    ];
  }),

  rich('Sun shadows', (context) => {
    camera(context);
    daylight(context, { shadows: true });
    const leaf = context.world.spawn(Model({ src: 'leaf.glb' }), at(0, 1.5, 2, sized(2)));
    return [floor(context), leaf, ...solids(context, 0)];
  }),

  rich('Point and spot shadows', (context) => {
    camera(context);
    lamps(context, true);
    return [floor(context), ...solids(context, 0)];
  }),

  rich('Skinned shadows in fog', (context) => {
    camera(context);
    daylight(context, { shadows: true, shadowDistance: 15 });
    context.world.set(Fog, { enabled: true, near: 5, far: 20 });
    return [floor(context), ...creatures(context)];
  }),
];
