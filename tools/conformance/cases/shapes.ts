import { child } from 'gamespace';
import { quat } from 'gamespace/math';
import { Background, Hidden, Highlight, Line, Shape, Sprite, teleport, Transform } from 'gamespace/scene';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import { check } from '../picture.ts';
import { at, BLUE, flat, GREEN, RED } from '../props.ts';
import { CAMERA_HEIGHT, SKY } from '../studio.ts';

export const shapeCases: readonly ConformanceCase[] = [
  conformanceCase('an empty world shows the background', [], (studio) => {
    studio.draw().expectEverywhere(() => SKY, 1);
    studio.act(({ world }) => world.set(Background, { color: GREEN }));
    studio.draw().expectEverywhere(() => GREEN, 1);
  }),

  conformanceCase('a new object is in the very next frame, in its own colour', [], (studio) => {
    studio.act(({ world }) =>
      [RED, BLUE, '#050a0f'].map((color, x) => world.spawn(...flat(color), at(2 * x - 2, 0, 1))),
    );
    studio.draw().expect(-2, 1, RED, 1).expect(0, 1, BLUE, 1).expect(2, 1, '#050a0f', 1).expect(0, -1, SKY);
  }),

  conformanceCase('each kind of shape has its outline, and is picked within it', [], (studio) => {
    for (const kind of ['box', 'plane', 'sphere', 'cylinder', 'cone', 'capsule'] as const) {
      const entity = studio.act(({ world }) => world.spawn(...flat(RED, { kind, size: { x: 6, z: 4 } })));
      const isSquare = kind === 'box' || kind === 'plane';
      studio.draw().expectEverywhere((x, z) => {
        const reach = isSquare ? Math.max(Math.abs(x / 3), Math.abs(z / 2)) : Math.hypot(x / 3, z / 2);
        return reach < 0.95 ? RED : reach > 1.05 ? SKY : undefined;
      });
      studio.expectPick(2.7, 0.1, entity);
      studio.expectPick(2.7, 1.8, isSquare ? entity : undefined);
      studio.act(({ world }) => world.despawn(entity));
    }
  }),

  conformanceCase('an object moves, changes colour, hides and goes', [], (studio) => {
    const box = studio.act(({ world }) => world.spawn(...flat(RED), at(-2, 0, 0)));
    studio.draw().expect(-2, 0, RED);
    studio.act(({ world }) => world.set(box, Transform, { position: { x: 2 } }));
    studio.draw().expect(-2, 0, SKY).expect(2, 0, RED);
    studio.act(({ world }) => world.set(box, Shape, { color: BLUE }));
    studio.draw().expect(2, 0, BLUE);
    studio.act(({ world }) => world.add(box, Hidden({})));
    studio.draw().expect(2, 0, SKY);
    studio.act(({ world }) => world.remove(box, Hidden));
    studio.draw().expect(2, 0, BLUE);
    studio.act(({ world }) => world.despawn(box));
    studio.draw().expect(2, 0, SKY);
  }),

  conformanceCase('changing a few of many copies leaves the rest alone', [], (studio) => {
    const spots = Array.from({ length: 256 }, (_, index) => [
      (index % 16) / 2 - 3.75,
      (index >> 4) / 2 - 3.75,
    ]);
    const colors = spots.map((_, index): string => (index % 3 ? RED : GREEN));
    const copies = spots.map(([x, z], index) => {
      if (index % 50 === 0) studio.draw();
      return studio.act(({ world }) =>
        world.spawn(...flat(colors[index], { size: { x: 0.4, z: 0.4 } }), at(x, 0, z)),
      );
    });
    studio.draw();
    studio.act(({ world }) => {
      for (const index of [3, 130, 250]) world.set(copies[index], Shape, { color: (colors[index] = BLUE) });
      for (const index of [0, 77, 200]) {
        world.despawn(copies[index]);
        colors[index] = SKY;
      }
    });
    const picture = studio.draw();
    spots.forEach(([x, z], index) => picture.expect(x, z, colors[index]));
  }),

  conformanceCase('a copy that is moved 100 m is still drawn and picked', [], (studio) => {
    const [box] = studio.act(({ world }) => [0, 2].map((x) => world.spawn(...flat(RED), at(x, 0, 0))));
    studio.draw();
    studio.act(({ world }) => {
      world.set(box, Transform, { position: { x: 101 } });
      world.set(studio.camera, Transform, { position: { x: 100, y: CAMERA_HEIGHT, z: 0 } });
    });
    studio.draw().expect(1, 0, RED).expect(2, 0, SKY);
    const { x, y, z } = studio.expectPick(1.25, 0.1, box)!;
    check(
      Math.hypot(x - 101.25, y - 0.5, z - 0.1) < 0.01,
      `The pick is at (${x}, ${y}, ${z}), off the box's top`,
    );
  }),

  conformanceCase('a copy under a turned parent is drawn and picked', [], (studio) => {
    const parent = studio.act(({ world }) => world.spawn(at(1, 0, 0), child(...flat(RED), at(2, 0, 0))));
    studio.draw().expect(3, 0, RED);
    studio.act(({ world }) =>
      world.set(parent, Transform, { rotation: quat.fromAngles({ yaw: Math.PI / 2 }) }),
    );
    studio.draw().expect(3, 0, SKY).expect(1, -2, RED);
    studio.expectPick(1, -2, studio.space.world.query(Shape)[0]);
  }),

  conformanceCase(
    'removing one of two objects that share a material leaves the other intact',
    [],
    (studio) => {
      const [box] = studio.act(({ world }) => [
        world.spawn(...flat(RED), at(-2, 0, 0)),
        world.spawn(...flat(RED, { kind: 'sphere' }), at(2, 0, 0)),
      ]);
      studio.draw();
      studio.act(({ world }) => world.despawn(box));
      studio.draw().expect(-2, 0, SKY).expect(2, 0, RED);
    },
  ),

  conformanceCase('a move is shown on its way, and a teleport or a seek never is', [], (studio) => {
    const box = studio.act(({ world }) => world.spawn(...flat(RED), at(-3, 0, 0)));
    const start = studio.space.snapshot();
    studio.draw();
    studio.act(({ world }) => world.set(box, Transform, { position: { x: 3 } }));
    studio.draw(0.5).expect(0, 0, RED);
    studio.space.restore(start);
    studio.draw(0.5).expect(0, 0, SKY).expect(-3, 0, RED);
    studio.act(({ world }) => teleport(world, box, { position: { x: 3, y: 0, z: 0 } }));
    studio.draw(0.5).expect(0, 0, SKY).expect(3, 0, RED);
  }),

  conformanceCase('sprites and lines are drawn at their size', [], (studio) => {
    studio.act(({ world }) => {
      world.spawn(Sprite({ color: GREEN, width: 3, height: 1 }), at(0, 0, -2));
      world.spawn(
        Line({
          color: BLUE,
          width: 0.5,
          points: [
            { x: -3, z: 1 },
            { x: 2, z: 1 },
            { x: 2, z: 3 },
          ],
        }),
      );
    });
    const picture = studio.draw();
    picture.expect(1.3, -1.7, GREEN).expect(1.7, -2, SKY).expect(0, -1.3, SKY);
    picture.expect(-2, 1.1, BLUE).expect(2, 2.5, BLUE).expect(-2, 1.4, SKY);
  }),

  conformanceCase('a highlight changes one copy, for as long as it lasts', [], (studio) => {
    const [box] = studio.act(({ world }) => [-2, 2].map((x) => world.spawn(...flat(BLUE), at(x, 0, 0))));
    studio.act(({ world }) => world.add(box, Highlight()));
    const picture = studio.draw().expect(2, 0, BLUE);
    check(!picture.shows(-2, 0, BLUE, 20) && !picture.shows(-2, 0, SKY, 20), 'The highlight cannot be seen');
    studio.act(({ world }) => world.remove(box, Highlight));
    studio.draw().expect(-2, 0, BLUE);
  }),
];
