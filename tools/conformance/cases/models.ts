import { child } from 'gamespace';
import { Animation, Hidden, Model, ModelPart, Morphs, Transform } from 'gamespace/scene';
import { everyCorner, tile } from '../art.ts';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import { modelFile, type MeshPlan, type TrackPlan } from '../model-file.ts';
import { byteOf, check } from '../picture.ts';
import { at, flat, GREEN, spawnMesh } from '../props.ts';
import { SKY, type Studio } from '../studio.ts';

const [WHITE, PURE_RED, PURE_BLUE] = ['#ffffff', '#ff0000', '#0000ff'];
const plain = (...color: number[]): MeshPlan => tile({ unlit: true, color: [...color, 1] });
const slide = (x: number): TrackPlan[] => [
  {
    node: 0,
    path: 'translation',
    keys: [
      [0, 0, 0],
      [x, 0, 0],
    ],
  },
];

/** A white tile whose right edge follows a joint. "Out" pulls it 4 m in a second, and "Far" 8 m. */
export function stretcher(): Uint8Array {
  const skin = {
    JOINTS_0: [1, 0, 1, 0].flatMap((joint) => [joint, 0, 0, 0]),
    WEIGHTS_0: everyCorner(1, 0, 0, 0),
  };
  const mesh = tile({ unlit: true }, skin);
  const nodes = [{ name: 'Right' }, { name: 'Left' }, { name: 'Sheet', mesh, skin: { joints: [0, 1] } }];
  return modelFile(nodes, { Out: slide(4), Far: slide(8) });
}

/** Serves a red tile that arrives only when it is released. */
function slowModel(studio: Studio, src: string): () => Promise<void> {
  let arrive: (bytes: Uint8Array) => void;
  studio.serve(src, new Promise((resolve) => (arrive = resolve)));
  return () => {
    arrive(modelFile([{ name: 'Slow', mesh: plain(1, 0, 0) }]));
    // Nothing announces the end of a load that nobody wants any more.
    return new Promise((resolve) => setTimeout(resolve, 100));
  };
}

export const modelCases: readonly ConformanceCase[] = [
  conformanceCase("a model's colour is its material's times its vertices'", [], async (studio) => {
    const mesh = tile({ unlit: true, color: [0.5, 1, 0.2, 1] }, { COLOR_0: everyCorner(1, 0.25, 0.5) });
    const entity = spawnMesh(studio, 'painted', mesh, 2, at(1, 0, 0));
    (await studio.drawLoaded()).expect(1.8, 0.8, [0.5, 0.25, 0.1].map(byteOf)).expect(2.2, 0, SKY);
    studio.expectPick(1.8, 0.5, entity);
    studio.expectPick(2.2, 0.5, undefined);
  }),

  conformanceCase('scale (−1, 1, 1) is not drawn inside out', [], async (studio) => {
    const src = studio.serve(
      'offset.glb',
      modelFile([{ name: 'Tile', translation: [2, 0, 0], mesh: plain(1, 0, 0) }]),
    );
    const [mirrored] = studio.act(({ world }) =>
      [-1, 1].map((x) => world.spawn(Model({ src }), Transform({ scale: { x } }))),
    );
    (await studio.drawLoaded()).expect(-2, 0, PURE_RED).expect(2, 0, PURE_RED);
    studio.expectPick(-2.1, 0.2, mirrored);
  }),

  conformanceCase('the model that was asked for last is shown, whichever loads last', [], async (studio) => {
    const release = slowModel(studio, 'first.glb');
    const entity = studio.act(({ world }) => world.spawn(Model({ src: 'first.glb' })));
    studio.draw();
    const src = studio.serve('second.glb', modelFile([{ name: 'Quick', mesh: plain(0, 0, 1) }]));
    studio.act(({ world }) => world.set(entity, Model, { src }));
    (await studio.drawLoaded()).expect(0, 0, PURE_BLUE);
    await release();
    studio.draw().expect(0, 0, PURE_BLUE);
  }),

  conformanceCase('a despawn or a rewind during a load leaves nothing', [], async (studio) => {
    const before = studio.space.snapshot();
    for (const way of ['despawn', 'rewind']) {
      const release = slowModel(studio, `${way}.glb`);
      const entity = studio.act(({ world }) => world.spawn(Model({ src: `${way}.glb` })));
      studio.draw();
      if (way === 'despawn') studio.act(({ world }) => world.despawn(entity));
      else studio.space.restore(before);
      await release();
      (await studio.drawLoaded()).expectEverywhere(() => SKY);
      check(studio.adapter.assets.held.length === 0, `The file is still held after a ${way}`);
    }
  }),

  conformanceCase(
    'a missing model is named in an error, and something stands in for it',
    [],
    async (studio) => {
      studio.act(({ world }) => world.spawn(Model({ src: 'missing.glb' })));
      check(!(await studio.drawLoaded()).shows(0, 0, SKY), 'Nothing stands in for the model');
      check(studio.errors.shift()?.message.includes('missing.glb'), 'No error names the file');
    },
  ),

  conformanceCase('nodes are found by awkward and repeated names', [], async (studio) => {
    const names = ['Arm.L', 'A / B', '右手', 'Twin', 'Twin'];
    const xOf = (index: number): number => index * 1.5 - 3;
    const nodes = names.map((name, index) => ({
      name,
      translation: [xOf(index), 0, 0],
      mesh: plain(1, 1, 1),
    }));
    const src = studio.serve('names.glb', modelFile(nodes));
    const moved = ['Arm.L', 'A / B', '右手', 'Twin#2'].map((node) =>
      child(ModelPart({ node }), at(0, 0, 1.5), child(...flat(GREEN), at(0, 0, 1.5))),
    );
    studio.act(({ world }) => world.spawn(Model({ src }), ...moved));
    const picture = await studio.drawLoaded();
    for (const x of [0, 1, 2, 4].map(xOf))
      picture.expect(x, 0, SKY).expect(x, 1.5, WHITE).expect(x, 3, GREEN);
    picture.expect(xOf(3), 0, WHITE);
    studio.act(({ world }) => world.query(ModelPart).forEach((part) => world.add(part, Hidden({}))));
    studio.draw().expect(xOf(0), 1.5, SKY).expect(xOf(3), 0, WHITE);
  }),

  conformanceCase('a pose depends on the tick alone, after a seek too', [], async (studio) => {
    const src = studio.serve(
      'slider.glb',
      modelFile([{ name: 'Tile', mesh: plain(1, 1, 1) }], { Out: slide(4) }),
    );
    studio.act(({ world, gameTick }) =>
      world.spawn(Model({ src }), Animation({ clip: 'Out', startTick: gameTick })),
    );
    studio.space.advance({ seconds: 0.25 });
    const early = studio.space.snapshot();
    (await studio.drawLoaded()).expect(1, 0, WHITE);
    studio.space.advance({ seconds: 0.5 });
    studio.draw().expect(1, 0, SKY).expect(3, 0, WHITE);
    studio.space.restore(early);
    studio.draw().expect(1, 0, WHITE).expect(3, 0, SKY);
  }),

  conformanceCase('a morph target reshapes one copy of a model, again and again', [], async (studio) => {
    const targets = { wide: { POSITION: [0, 0, 0, 3, 0, 0, 0, 0, 0, 3, 0, 0] } };
    const src = studio.serve(
      'morph.glb',
      modelFile([{ name: 'Tile', mesh: { ...plain(1, 1, 1), targets } }]),
    );
    const [entity] = studio.act(({ world }) => [-2, 2].map((z) => world.spawn(Model({ src }), at(0, 0, z))));
    await studio.drawLoaded();
    for (const wide of [0.5, 1, 0.25, 0]) {
      studio.act(({ world }) => world.set(entity, Morphs, { weights: { wide } }));
      studio
        .draw()
        .expect(0.3 + 3 * wide, -2, WHITE)
        .expect(0.7 + 3 * wide, -2, SKY)
        .expect(0.7, 2, SKY);
    }
  }),

  conformanceCase('two copies of a skinned model play different clips', ['skinning'], async (studio) => {
    const src = studio.serve('stretcher.glb', stretcher());
    const [near, far] = studio.act(({ world, gameTick }) =>
      ['Out', 'Far'].map((clip, row) =>
        world.spawn(Model({ src }), Animation({ clip, startTick: gameTick }), at(-3, 0, 4 * row - 2)),
      ),
    );
    await studio.drawLoaded();
    studio.space.advance({ seconds: 0.5 });
    studio.draw().expect(-0.7, -2, WHITE).expect(-0.3, -2, SKY).expect(1.3, 2, WHITE).expect(1.7, 2, SKY);
    studio.expectPick(1.3, 2, far);
    studio.act(({ world }) => world.despawn(near));
    studio.space.advance({ seconds: 0.25 });
    studio.draw().expect(-3, -2, SKY).expect(3.3, 2, WHITE);
  }),
];
