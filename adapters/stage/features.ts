import { GamespaceError } from 'gamespace';
import type { Backend } from './backend.ts';

/** What a backend may lack. `depth` is hiding things pixel by pixel, and not as whole objects. */
export const FEATURES = [
  'perspective',
  'depth',
  'lighting',
  'shadows',
  'pbr',
  'textures',
  'translucency',
  'skinning',
  'fog',
] as const;

export type Feature = (typeof FEATURES)[number];

/** The same backend, which also reports each feature that it is asked for and lacks. */
export function reportingGaps(backend: Backend, report: (error: GamespaceError) => void): Backend {
  if (backend.limits === undefined) return backend;
  const { name, features } = backend.limits;
  const { ownCamera } = backend;
  const need = (feature: Feature, isUsed: unknown): void => {
    if (!isUsed || features.includes(feature)) return;
    report(
      new GamespaceError(
        'unsupported-feature',
        `This game uses the feature "${feature}", which ${name} lacks, and so leaves out`,
      ),
    );
  };
  return {
    ...backend,
    createBatch(batch) {
      need('pbr', batch.surface.shading === 'pbr');
      need('textures', Object.keys(batch.surface.maps).length);
      need('translucency', batch.surface.translucent);
      need('skinning', batch.joints);
      return backend.createBatch(batch);
    },
    createLight(light) {
      need('lighting', true);
      need('shadows', light.shadows);
      return backend.createLight(light);
    },
    ownCamera: ownCamera && {
      ...ownCamera,
      substitute(wanted) {
        need('perspective', !wanted.orthographic);
        return ownCamera.substitute?.(wanted) ?? wanted;
      },
      setFog(fog) {
        need('fog', fog);
        ownCamera.setFog(fog);
      },
    },
  };
}
