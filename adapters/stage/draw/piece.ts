import type { Vec3 } from 'gamespace/math';
import type { Mesh, Surface } from '../backend.ts';
import type { Rgb } from '../color.ts';
import { identities, multiply, stretch, transformPoint } from '../matrix.ts';
import type { Instances } from './instances.ts';
import { boundsOf } from './mesh.ts';
import { altered } from './surface.ts';

/** How a piece appears when it is not highlighted. */
export interface Look {
  readonly mesh: Mesh;
  readonly surface: Surface;
  readonly color: Rgb;
  readonly opacity: number;
}

/** A highlight mostly scales a piece's own colours, which keeps a face readable. The little that it adds shows on black. */
const lit = (own: number, glow: number): number => Math.min(own * (0.75 + 0.85 * glow) + 0.05 * glow, 1);
const GLOW_EMISSION = 0.02;

const scratch = identities(1);

/** One mesh that is drawn for an entity. */
export class Piece {
  /** The entity that it is shown, hidden and picked as. */
  readonly slot: number;
  /** The entity whose matrix it is relative to, or 0 for the world. */
  origin: number;
  look: Look;
  /** The look, as {@link dress} last resolved it. */
  mesh: Mesh;
  surface: Surface;
  color: Rgb;
  /** Where it is relative to its origin: a size, unless it has a matrix. */
  width = 1;
  height = 1;
  depth = 1;
  local: Float32Array | undefined = undefined;
  localAt = 0;
  /** For a skinned mesh, the world matrices that stand in for all of that. */
  joints: Float32Array | undefined = undefined;
  /** Whether its size, matrix or joints mirror. */
  mirrors = false;

  /** The entity's next piece. */
  next: Piece | undefined = undefined;
  /** Where it is drawn from, if it is shown. */
  home: Instances | undefined = undefined;
  index = 0;

  constructor(slot: number, look: Look) {
    this.slot = this.origin = slot;
    this.look = look;
    this.mesh = look.mesh;
    this.surface = look.surface;
    this.color = look.color;
  }

  resize(width: number, height: number, depth: number): void {
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.mirrors = width * height * depth < 0;
  }

  /** Works out the surface and colour to draw with. A colour that cannot go with each copy goes into the surface. */
  dress(glow: Rgb | undefined): void {
    const { mesh, opacity } = this.look;
    let { surface, color } = this.look;
    if (glow) {
      const { emissive } = surface;
      color = perChannel((at) => lit(this.look.color[at], glow[at]));
      surface = altered(surface, { emissive: perChannel((at) => emissive[at] + glow[at] * GLOW_EMISSION) });
    }
    if (opacity < 1 && !surface.translucent)
      surface = altered(surface, { translucent: true, alphaCutoff: 0, castsShadow: false });
    if (mesh.colors || this.joints)
      surface = altered(surface, { colorsFrom: mesh.colors ? 'vertices' : 'nowhere', color, opacity });
    this.mesh = mesh;
    this.surface = surface;
    this.color = color;
  }

  /** Writes its world matrix, given those of the entities. */
  writeMatrix(out: Float32Array, at: number, entities: Float32Array): void {
    if (this.local) multiply(out, at, entities, this.origin * 16, this.local, this.localAt);
    else stretch(out, at, entities, this.origin * 16, this.width, this.height, this.depth);
  }

  /** Where in the world a point of its mesh is, roughly so if it is skinned. By default, its middle. */
  pointAt(entities: Float32Array, point: Vec3 = boundsOf(this.mesh).centre): Vec3 {
    if (!this.joints) this.writeMatrix(scratch, 0, entities);
    return transformPoint(this.joints ?? scratch, 0, point);
  }
}

function perChannel(channel: (at: number) => number): Rgb {
  return [channel(0), channel(1), channel(2)];
}
