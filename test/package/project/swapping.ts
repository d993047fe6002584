import { babylon } from 'gamespace/engines/babylon';
import { playcanvas } from 'gamespace/engines/playcanvas';
import { three } from 'gamespace/engines/three';
import './main.js';

Object.assign(window, { engines: { three, babylon, playcanvas } });
