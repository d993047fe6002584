import { quat, vec3, type Vec3 } from 'gamespace/math';
import { Light, Material, Model, Sprite, Transform } from 'gamespace/scene';
import { imageFile, tile } from '../art.ts';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import type { MapPlan } from '../model-file.ts';
import { byteOf, bytesOf, linearOf, lit, type Bytes } from '../picture.ts';
import { at, BLUE, CLAY, floor, GREEN, RED, spawnMesh } from '../props.ts';
import { SKY } from '../studio.ts';
import { sun } from './lights.ts';

const [NEAREST, LINEAR, CLAMP, MIRROR, REPEAT] = [9728, 9729, 33071, 33648, 10497];
const SHARP = { magFilter: NEAREST, minFilter: NEAREST };
const QUARTERS = [RED, GREEN, BLUE, CLAY];
const CLAY_FACTOR = [...bytesOf(CLAY).map(linearOf), 1];

const quarters = (size: number): Promise<Uint8Array> =>
  imageFile(size, (x, y) => bytesOf(QUARTERS[Math.floor((2 * x) / size) + 2 * Math.floor((2 * y) / size)]));
const evenMap = async (...bytes: number[]): Promise<MapPlan> => ({ image: await imageFile(2, () => bytes) });

/** A level, clay-coloured surface seen from above under a light of intensity 1, by glTF's formulas. */
function reflected(toLight: Vec3, roughness: number, metalness: number): Bytes {
  const cosine = vec3.normalize(toLight).y;
  const halfCosine = Math.sqrt((1 + cosine) / 2);
  const spread = roughness ** 4;
  const facets = spread / (halfCosine ** 2 * (spread - 1) + 1) ** 2;
  const seen = 0.5 / (cosine + Math.sqrt(spread + (1 - spread) * cosine ** 2));
  return CLAY_FACTOR.slice(0, 3).map((base) => {
    const head = 0.04 + (base - 0.04) * metalness;
    const fresnel = head + (1 - head) * (1 - halfCosine) ** 5;
    return byteOf(cosine * (0.96 * base * (1 - metalness) + fresnel * facets * seen));
  });
}

export const surfaceCases: readonly ConformanceCase[] = [
  conformanceCase(
    'under ambient light, metals and others show their base colour',
    ['lighting', 'pbr'],
    (studio) => {
      studio.act(({ world }) => world.spawn(Light({ intensity: 0.6 })));
      const entity = studio.act(({ world }) => world.spawn(floor()));
      for (const metalness of [0, 1]) {
        studio.act(({ world }) => world.add(entity, Material({ shading: 'pbr', metalness })));
        studio.draw().expect(0, 0, lit(CLAY, 0.6));
      }
    },
  ),

  conformanceCase("a PBR surface reflects by glTF's formulas", ['lighting', 'pbr'], (studio) => {
    const toLight = vec3.of(1, 2, 0.5);
    const [entity] = studio.act(({ world }) => [world.spawn(floor()), world.spawn(...sun(toLight))]);
    for (const [roughness, metalness] of [
      [0.3, 0],
      [0.6, 0],
      [0.3, 1],
      [0.7, 0.5],
      [1, 1],
    ]) {
      studio.act(({ world }) => world.add(entity, Material({ shading: 'pbr', roughness, metalness })));
      const color = reflected(toLight, roughness, metalness);
      studio.draw().expect(-3, 3, color).expect(3, -1, color);
    }
  }),

  conformanceCase(
    'a texture is upright and keeps its colours, on shapes and sprites',
    ['textures'],
    async (studio) => {
      const src = studio.serve('quarters.png', await quarters(16));
      studio.act(({ world }) => {
        world.spawn(floor('#ffffff'), Material({ shading: 'unlit', texture: src }));
        world.spawn(Sprite({ src, width: 2, height: 2 }), at(2, 1, 2));
      });
      const picture = await studio.drawLoaded();
      QUARTERS.forEach((color, index) => {
        const [x, z] = [(index % 2) - 0.5, (index >> 1) - 0.5];
        picture.expect(7 * x, 7 * z, color).expect(2 + x, 2 + z, color);
      });
    },
  ),

  conformanceCase(
    'a texture repeats, mirrors or is clamped as its file says',
    ['textures'],
    async (studio) => {
      const image = await quarters(2);
      [REPEAT, MIRROR, CLAMP].forEach((wrapS, index) => {
        const color = { image, sampler: { ...SHARP, wrapS, wrapT: CLAMP } };
        const mesh = tile({ unlit: true, maps: { color } }, { TEXCOORD_0: [0, 0, 2, 0, 0, 2, 2, 2] });
        spawnMesh(studio, `wrap-${wrapS}`, mesh, 2, at(2.5 * index - 2.5, 0, 0));
      });
      const picture = await studio.drawLoaded();
      picture.expect(-2.1, -0.9, RED).expect(-1.9, -0.9, GREEN).expect(-2.1, 0.25, BLUE);
      picture
        .expect(0.4, -0.9, GREEN)
        .expect(0.6, -0.9, RED)
        .expect(2.9, -0.9, GREEN)
        .expect(3.1, -0.9, GREEN);
    },
  ),

  conformanceCase(
    'a texture is smoothed in linear light, and has mipmaps if its file says so',
    ['textures'],
    async (studio) => {
      const stripes = (size: number) => imageFile(size, (x) => (x % 2 ? [255, 255, 255] : [0, 0, 0]));
      const near = { image: await stripes(2), sampler: { magFilter: LINEAR, minFilter: LINEAR } };
      spawnMesh(studio, 'near', tile({ unlit: true, maps: { color: near } }), 4, at(1 / 32, 0, -2));
      spawnMesh(
        studio,
        'far',
        tile({ unlit: true, maps: { color: { image: await stripes(256) } } }),
        2.1,
        at(0, 0, 2),
      );
      const picture = (await studio.drawLoaded()).expect(0, -2, lit('#ffffff', 0.5), 4);
      // Graphics drivers differ on whether they average an sRGB image's mipmaps in linear light.
      for (let x = -0.9; x < 0.9; x += 0.1) picture.expect(x, 2, [158, 158, 158], 32);
    },
  ),

  conformanceCase('what is below the alpha cutoff is left out', ['textures'], async (studio) => {
    const color = { image: await imageFile(2, (x) => [255, 255, 255, x ? 200 : 150]), sampler: SHARP };
    spawnMesh(
      studio,
      'cut',
      tile({ unlit: true, maps: { color }, fields: { alphaMode: 'MASK', alphaCutoff: 0.7 } }),
      4,
      at(0, 0, -2),
    );
    spawnMesh(studio, 'uncut', tile({ unlit: true, maps: { color } }), 4, at(0, 0, 2));
    (await studio.drawLoaded()).expect(-1, -2, SKY).expect(1, -2, '#ffffff').expect(-1, 2, '#ffffff');
  }),

  conformanceCase(
    'in a normal map red is right and green is up, from either side',
    ['lighting', 'textures'],
    async (studio) => {
      const [toLight, bytes] = [vec3.normalize(vec3.of(1, 2, -2)), [170, 200, 225]];
      const [right, up, out] = bytes.map((byte) => byte / 127.5 - 1);
      const maps = { normal: await evenMap(...bytes) };
      const bumpy = (name: string, normalScale: number, pose: ReturnType<typeof at>): void => {
        const mesh = tile({ color: CLAY_FACTOR, maps, normalScale, fields: { doubleSided: true } });
        const entity = spawnMesh(studio, name, mesh, 2, pose);
        studio.act(({ world }) => world.set(entity, Model, { shading: 'matte' }));
      };
      bumpy('bumpy', 1, at(-3, 0, 0));
      bumpy('gentle', 0.4, at(0, 0, 0));
      bumpy('upturned', 1, Transform({ position: { x: 3 }, rotation: quat.fromAngles({ roll: Math.PI }) }));
      studio.act(({ world }) => world.spawn(...sun(toLight)));
      const facing = (x: number, z: number): Bytes =>
        lit(CLAY, vec3.dot(vec3.normalize(vec3.of(x, out, z)), toLight));
      const picture = await studio.drawLoaded();
      picture
        .expect(-3, 0, facing(right, -up))
        .expect(0, 0, facing(0.4 * right, -0.4 * up))
        .expect(3, 0, facing(right, up));
    },
  ),

  conformanceCase(
    'roughness, metalness, occlusion and emission come from their maps',
    ['lighting', 'textures', 'pbr'],
    async (studio) => {
      const [toLight, packed] = [vec3.of(1, 2, 0.5), await evenMap(64, 102, 204)];
      spawnMesh(
        studio,
        'packed',
        tile({ color: CLAY_FACTOR, metalness: 1, maps: { metalRoughness: packed, occlusion: packed } }),
        2,
        at(-2, 0, 0),
      );
      const glowing = { color: [0, 0, 0, 1], maps: { emissive: await evenMap(...bytesOf(RED)) } };
      spawnMesh(
        studio,
        'glowing',
        tile({ ...glowing, fields: { emissiveFactor: [0.5, 0.5, 0.5] } }),
        2,
        at(2, 0, 0),
      );
      const ambient = studio.act(({ world }) => world.spawn(Light()));
      (await studio.drawLoaded()).expect(-2, 0, lit(CLAY, 64 / 255)).expect(2, 0, lit(RED, 0.5));
      studio.act(({ world }) => [world.despawn(ambient), world.spawn(...sun(toLight))]);
      studio.draw().expect(-2, 0, reflected(toLight, 0.4, 0.8));
    },
  ),
];
