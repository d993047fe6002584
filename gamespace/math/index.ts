export { easings, type Easing } from './easing.ts';
export { exp, hypot, log, pow } from './powers.ts';
export * as quat from './quat.ts';
export type { Quat } from './quat.ts';
export { clamp, lerp } from './scalar.ts';
export { acos, asin, atan, atan2, cos, degrees, radians, sin, tan } from './trigonometry.ts';
export * as vec3 from './vec3.ts';
export type { Vec3 } from './vec3.ts';
