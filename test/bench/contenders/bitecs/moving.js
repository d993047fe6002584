import { observe, onSet, query, setComponent } from 'bitecs';
import { checkPositions, DT, Listener, positionsAt } from '../workload.js';
import { checkKindsIn, twoWorlds } from './worlds.js';

function move(world) {
  const { x, y, z } = world.Position;
  const { x: speedX, y: speedY, z: speedZ } = world.Velocity;
  const entities = query(world, [world.Position, world.Velocity], { buffered: true });
  for (let index = 0; index < entities.length; index++) {
    const entity = entities[index];
    x[entity] += speedX[entity] * DT;
    y[entity] += speedY[entity] * DT;
    z[entity] += speedZ[entity] * DT;
  }
  return entities;
}

/** Writing in place and then announcing it is quicker than handing each value to an observer to store. */
function moveAndAnnounce(world) {
  const entities = move(world);
  for (let index = 0; index < entities.length; index++)
    setComponent(world, entities[index], world.Position, true);
}

export function moving(options) {
  const { world, second, stir } = twoWorlds(options);
  const { x, y, z } = world.Position;
  const listener = new Listener();
  const tick = options.deliver ? moveAndAnnounce : move;
  if (options.deliver)
    observe(world, onSet(world.Position), (entity) => listener.hear(x[entity], y[entity], z[entity]));
  return {
    run: () => tick(world),
    stir() {
      stir();
      tick(second);
    },
    check({ runs, stirs }) {
      checkPositions(positionsAt(world.Position, query(world, [world.Position])), options, runs);
      if (options.deliver) listener.check(options, runs);
      checkKindsIn(second, stirs);
    },
  };
}
