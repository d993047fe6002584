import type { Mesh, Scene, ShadowGenerator, TransformNode } from './kit.ts';
import type * as kit from './kit.ts';

/** The classes that the adapter builds with. They must come from the same package as the scene. */
export type Kit = typeof kit;

/** Where the adapter builds. */
export interface Site {
  readonly kit: Kit;
  readonly scene: Scene;
  /** The parent of all that it makes. In a left-handed scene it mirrors Z. */
  readonly root: TransformNode;
  /** Each of these meshes is in the list of each of these shadow maps. */
  readonly casters: Set<Mesh>;
  readonly shadows: Set<ShadowGenerator>;
}
