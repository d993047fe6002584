import { GEM_COUNT, squaresOf } from '../layout.ts';
import { onTouch, roll, velocity } from './physics.ts';
import { engine, gems, goal, holes, marble, positionOf, scene, start } from './scene.ts';

// The way games often begin: the state is in globals and meshes, and the rules are in callbacks.

let found = 0;
let falls = 0;
let hasWon = false;

function showStatus(): void {
  const task = found < GEM_COUNT ? `Gems: ${found} of ${GEM_COUNT}.` : 'Now roll to the green goal.';
  document.querySelector('#status')!.textContent = hasWon
    ? 'You made it! Press Enter to play again.'
    : `${task} Falls: ${falls}`;
}

function backToStart(): void {
  marble.position.copyFrom(start);
  velocity.setAll(0);
}

function restart(): void {
  [found, falls, hasWon] = [0, 0, false];
  const squares = squaresOf('?');
  for (const gem of gems) {
    gem.position = positionOf(squares.splice(Math.floor(Math.random() * squares.length), 1)[0], 0.35);
    gem.setEnabled(true);
  }
  backToStart();
  showStatus();
}

onTouch.add((mesh) => {
  if (gems.includes(mesh)) {
    mesh.setEnabled(false);
    found++;
  } else if (holes.includes(mesh)) {
    falls++;
    backToStart();
  } else if (mesh === goal && found === GEM_COUNT) {
    hasWon = true;
  }
  showStatus();
});

addEventListener('keydown', (event) => event.code === 'Enter' && hasWon && restart());

restart();
engine.runRenderLoop(() => {
  if (!hasWon) roll();
  for (const gem of gems) gem.rotation.y += engine.getDeltaTime() / 500;
  scene.render();
});
