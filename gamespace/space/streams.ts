import type { SpaceState } from '../codec/snapshot.ts';
import { RandomStream } from '../rules/random.ts';

/** A space's random streams, by rule name. */
export class Streams {
  readonly seed: number | string;
  private readonly byName = new Map<string, RandomStream>();

  constructor(seed: number | string, draws: SpaceState['draws']) {
    this.seed = seed;
    for (const [name, count] of draws) this.of(name).drawn = count;
  }

  of(name: string): RandomStream {
    const stream = this.byName.get(name) ?? new RandomStream(this.seed, name);
    this.byName.set(name, stream);
    return stream;
  }

  draws(): SpaceState['draws'] {
    const names = [...this.byName.keys()].sort();
    return names.map((name) => [name, this.of(name).drawn] as const).filter(([, count]) => count > 0);
  }
}
