/** Keys for an input with `x` and `z` axes. */
export const ARROWS_OR_WASD = {
  x: { negative: ['ArrowLeft', 'KeyA'], positive: ['ArrowRight', 'KeyD'] },
  z: { negative: ['ArrowUp', 'KeyW'], positive: ['ArrowDown', 'KeyS'] },
};
