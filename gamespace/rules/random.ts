import { hashText, mix } from '../math/hash.ts';
import { GamespaceError } from '../model/error.ts';

/** Seeded random numbers. Each rule has its own stream, so adding a rule disturbs no other. */
export interface Random {
  /** At least 0, and below 1. */
  next(): number;
  /** At least `min`, and below `max`. */
  between(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** True with the given probability. */
  chance(probability: number): boolean;
  /** One of the items. With `weightOf`, each is as likely as its weight. */
  pick<Item>(items: readonly Item[], weightOf?: (item: Item) => number): Item;
  /** A new array with the items in random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

const WORD = 4294967296;

/** Each number is a hash of the seed, the name and a count, so the count is the stream's whole state. */
export class RandomStream implements Random {
  drawn = 0;
  private readonly lowKey: number;
  private readonly highKey: number;

  constructor(seed: number | string, name: string) {
    const key = JSON.stringify([seed, name]);
    this.lowKey = hashText(key, 1);
    this.highKey = hashText(key, 2);
  }

  next(): number {
    const count = this.drawn++;
    const first = mix(
      mix(Math.imul(count, 0x9e3779b1) ^ this.lowKey) + this.highKey + Math.floor(count / WORD),
    );
    const second = mix(first + mix(count + this.highKey));
    return ((mix(first ^ second) >>> 0) + (second >>> 11) / 2097152) / WORD;
  }

  between(min: number, max: number): number {
    return min + (max - min) * this.next();
  }

  int(min: number, max: number): number {
    const [lowest, highest] = [Math.ceil(min), Math.floor(max)];
    if (!(lowest <= highest && highest - lowest < Infinity)) {
      const problem = `random.int needs a finite range with a whole number in it, got ${min} to ${max}`;
      throw new GamespaceError('invalid-argument', problem);
    }
    return lowest + Math.floor(this.next() * (highest - lowest + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[], weightOf?: (item: Item) => number): Item {
    if (items.length === 0)
      throw new GamespaceError('invalid-argument', 'random.pick was given an empty list');
    if (weightOf === undefined) return items[this.int(0, items.length - 1)];
    const weights = items.map((item) => weightOf(item));
    const total = weights.reduce((sum, weight) => (weight >= 0 ? sum + weight : NaN), 0);
    if (!(total > 0 && total < Infinity)) {
      throw new GamespaceError(
        'invalid-argument',
        'random.pick needs finite weights of at least 0, and one above 0',
      );
    }
    let rest = this.next() * total;
    const at = weights.findIndex((weight) => (rest -= weight) < 0);
    return items[at < 0 ? weights.findLastIndex((weight) => weight > 0) : at];
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
    }
    return shuffled;
  }
}
