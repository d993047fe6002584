// Each line that ends in "wrong" must be a type error, and no other.
import { createSpace } from 'gamespace';
import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';
import { play, ports, ContainerModule } from 'gamespace/play';
import { Shape } from 'gamespace/scene';
import { Add, Count, counter } from './game.js';

const { world } = createSpace(counter);
const into = document.body;

Add({ amount: 'two' }); // wrong
Add({}); // wrong
Shape({ kind: 'teapot' }); // wrong
world.get(Count).total = 1; // wrong
world.get(Count).total.toUpperCase(); // wrong
world.spawn(Shape()); // wrong
createSpace(counter, { params: { level: 1 } }); // wrong
await play(counter, { engine: three, into }); // wrong
await play(counter, { engine: three() }); // wrong
three({ setup: ({ scene }) => void scene.noSuchMethod() }); // wrong
babylon({ setup: ({ scene }) => void scene.noSuchMethod() }); // wrong
playcanvas({ setup: ({ app }) => void app.noSuchMethod() }); // wrong
new ContainerModule(({ rebind }) => void rebind(ports.clock).toConstantValue(60)); // wrong
await import('gamespace/dist/index.js'); // wrong

await play(counter, { engine: three({ setup: ({ scene }) => void scene.clear() }), into });
