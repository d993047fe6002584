export type { Axis, KeyBindings } from './bindings.ts';
export type { Device } from './device.ts';
export { keyboard } from './keyboard.ts';
