import { createSpace, encodeChanges, follow } from 'gamespace';
import { game } from '../play/game.ts';

const space = createSpace(game);
follow(space).subscribe((changes) => postMessage(encodeChanges(changes)));
onmessage = ({ data: { message, options } }) => space.send(message, options);
setInterval(() => space.step(), 1000 / space.tickRate);
