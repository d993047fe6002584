import { createSpace } from 'gamespace';
import { player } from 'gamespace/testing';
import { Add, Count, counter } from './game.js';

const space = createSpace(counter);
space.send(Add({ amount: 2 }));
player(space).click('box');
space.step();

const copy = createSpace(counter, { snapshot: space.snapshot() });
console.log(JSON.stringify({ total: copy.world.get(Count).total, isSame: copy.hash() === space.hash() }));
