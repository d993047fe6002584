import type { StoredType } from '../model/types.ts';
import { Panel, Selectable } from './interface.ts';
import { Background, Camera, Hidden, Light, Shape } from './looks.ts';
import { Teleports, Transform } from './transform.ts';

/** Every game's model has these. */
export const sceneTypes: readonly StoredType[] = [
  Transform,
  Teleports,
  Shape,
  Camera,
  Light,
  Background,
  Hidden,
  Selectable,
  Panel,
];
