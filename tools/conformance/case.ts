import type { Feature } from 'gamespace/adapters/stage';
import type { Studio } from './studio.ts';

/** One thing that an adapter must do. */
export interface ConformanceCase {
  readonly name: string;
  /** It applies only to an adapter that declares all of these. */
  readonly needs: readonly Feature[];
  /** Throws on failure. The studio must be new, or have been reset. */
  run(studio: Studio): void | Promise<void>;
}

export function conformanceCase(
  name: string,
  needs: readonly Feature[],
  run: ConformanceCase['run'],
): ConformanceCase {
  return { name, needs, run };
}
