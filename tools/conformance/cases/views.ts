import { quat } from 'gamespace/math';
import { Camera, Fog, Label, Light, Shape, Transform } from 'gamespace/scene';
import { tile } from '../art.ts';
import { conformanceCase, type ConformanceCase } from '../case.ts';
import { bytesOf, check, mixed } from '../picture.ts';
import { at, BLUE, flat, GREEN, RED, spawnMesh } from '../props.ts';
import { CAMERA_HEIGHT, SKY } from '../studio.ts';

const WIDE = { x: 3, y: 0.1, z: 3 };

export const viewCases: readonly ConformanceCase[] = [
  conformanceCase('what is nearer covers what is farther', [], (studio) => {
    const [top] = studio.act(({ world }) => [
      world.spawn(...flat(RED, { size: WIDE }), at(1, 2, 0)),
      world.spawn(...flat(BLUE, { kind: 'cylinder', size: WIDE }), at(0, 1, 0)),
      world.spawn(...flat(GREEN, { size: WIDE }), at(-1, 0, 0)),
    ]);
    studio.draw().expect(0, 0, RED).expect(-1, 0, BLUE).expect(-2, 0, GREEN);
    studio.expectPick(0.1, 0.2, top);
  }),

  conformanceCase('a wider canvas shows more, at the same scale', [], (studio) => {
    studio.act(({ world }) => world.spawn(...flat(RED), at(6, 0, 3)));
    studio.draw();
    studio.renderer.resize(192, 96);
    studio.draw().expect(6.3, 3.3, RED).expect(6.7, 3, SKY).expect(6, 3.7, SKY);
  }),

  conformanceCase('a label stands over its object, as text', [], (studio) => {
    const text = '<b>مرحبا 右手</b>';
    studio.act(({ world }) => world.spawn(Label({ text, offset: { y: 0 } }), at(2, 0, 1)));
    studio.draw();
    const label = [...document.querySelectorAll('.gamespace-label')].find(
      (each) => each.textContent === text,
    );
    check(label, 'The page has no such label. Is the canvas given to the stage?');
    const [box, canvas] = [label.getBoundingClientRect(), studio.canvas.getBoundingClientRect()];
    const [x, y] = [box.left + box.width / 2 - canvas.left, box.bottom - canvas.top];
    check(
      Math.hypot(x - canvas.width * 0.75, y - canvas.height * 0.625) < 2,
      `The label's foot is at (${x}, ${y})`,
    );
  }),

  conformanceCase('in perspective, what is twice as near is twice as large', ['perspective'], (studio) => {
    const near = studio.act(({ world }) => {
      // The ground then fills the view just as it does under the standard camera.
      const fov = (2 * Math.atan(4 / CAMERA_HEIGHT) * 180) / Math.PI;
      world.set(studio.camera, Camera, { projection: 'perspective', fov });
      world.spawn(...flat(BLUE, { kind: 'plane' }), at(-2, 0, 1));
      return world.spawn(...flat(RED, { kind: 'plane' }), at(1, CAMERA_HEIGHT / 2, -1));
    });
    const picture = studio.draw();
    picture.expect(-2.4, 1.4, BLUE).expect(-2.6, 1, SKY);
    picture.expect(2.9, -2.9, RED).expect(1.1, -1.1, RED).expect(3.1, -2, SKY);
    studio.expectPick(2.9, -2.8, near);
  }),

  conformanceCase('objects that cross hide each other pixel by pixel', ['depth'], (studio) => {
    studio.act(({ world }) => {
      world.spawn(...flat(BLUE, { kind: 'plane', size: WIDE }));
      world.spawn(
        ...flat(RED, { kind: 'plane', size: WIDE }),
        Transform({ rotation: quat.fromAngles({ roll: 0.5 }) }),
      );
    });
    studio.draw().expect(1, 0, RED).expect(-1, 0, BLUE);
  }),

  conformanceCase('only a double-sided surface is seen from behind', ['depth'], async (studio) => {
    for (const doubleSided of [false, true]) {
      const pose = Transform({
        position: { x: doubleSided ? 2 : -2 },
        rotation: quat.fromAngles({ roll: Math.PI }),
      });
      spawnMesh(studio, `sided-${doubleSided}`, tile({ unlit: true, fields: { doubleSided } }), 2, pose);
    }
    (await studio.drawLoaded()).expect(-2, 0, SKY).expect(2, 0, '#ffffff');
  }),

  conformanceCase(
    'translucent objects are blended from the back to the front',
    ['translucency'],
    (studio) => {
      const sheet = (color: string, opacity: number) => flat(color, { kind: 'plane', size: WIDE, opacity });
      const [red] = studio.act(({ world }) => [
        world.spawn(...sheet(RED, 0.5), at(1, 2, 0)),
        world.spawn(...flat(GREEN, { kind: 'plane', size: { x: 8, z: 2 } })),
        world.spawn(Shape({ kind: 'plane', size: WIDE, color: BLUE, opacity: 0.25 }), at(-1, 1, 0)),
        world.spawn(Light({ kind: 'ambient' })),
      ]);
      const over = (below: readonly number[], color: string, share: number) =>
        mixed(below, bytesOf(color), share);
      const [reddened, blued] = [over(bytesOf(GREEN), RED, 0.5), over(bytesOf(GREEN), BLUE, 0.25)];
      studio
        .draw()
        .expect(2, 0, reddened)
        .expect(-2, 0, blued)
        .expect(0, 0, over(blued, RED, 0.5));
      studio.act(({ world }) => world.set(red, Transform, { position: { y: 0.5 } }));
      studio.draw().expect(0, 0, over(reddened, BLUE, 0.25));
    },
  ),

  conformanceCase('fog thickens evenly with depth', ['fog'], (studio) => {
    const depths = [3, 6, 8, 10, 13];
    studio.act(({ world }) => {
      world.set(Fog, { enabled: true, near: 4, far: 12 });
      depths.forEach((depth, x) =>
        world.spawn(...flat(RED, { kind: 'plane' }), at(x * 1.5 - 3, CAMERA_HEIGHT - depth, 3)),
      );
    });
    const picture = studio.draw();
    [0, 0.25, 0.5, 0.75, 1].forEach((share, x) =>
      picture.expect(x * 1.5 - 3, 3, mixed(bytesOf(RED), bytesOf(SKY), share)),
    );
    studio.act(({ world }) => world.set(Fog, { enabled: false }));
    studio.draw().expect(3, 3, RED);
  }),
];
