export type { FetchFile } from './document.ts';
export type {
  Channel,
  Clip,
  Geometry,
  MapData,
  MapName,
  MaterialData,
  ModelData,
  ModelNode,
  Primitive,
  Skin,
  Wrap,
} from './model.ts';
export { readModel } from './read-model.ts';
