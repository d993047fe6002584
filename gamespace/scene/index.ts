export { color, vector } from './fields.ts';
export { button, Panel, Selectable, slider, sliderCommand, text, type PanelItem } from './interface.ts';
export { Background, Camera, Hidden, Light, Shape } from './looks.ts';
export { isShown, targetsIn, type Target } from './targets.ts';
export { lookAt, teleport, Teleports, Transform, worldTransform, type Pose } from './transform.ts';
