export type {
  Backend,
  Batch,
  BatchView,
  LightState,
  LightView,
  Mesh,
  Run,
  Surface,
  Viewpoint,
} from './backend.ts';
export { toSrgb, type Rgb } from './color.ts';
export type { Hit } from './picking.ts';
export { Shared } from './shared.ts';
export { createStage, type Adapter, type StageOptions } from './stage.ts';
export { fieldOfView, viewpointFrom, type ScreenPoint } from './viewpoint.ts';
