import { three } from 'gamespace/engines/three';
import { play } from 'gamespace/play';
import { Count, counter } from './game.js';

const running = await play(counter, { engine: three(), into: document.body });
Object.assign(window, { running, total: () => running.space.world.get(Count).total });
