import { show } from '../model/error.ts';
import { Violation } from '../model/violation.ts';

const MOST_LISTED = 20;
const MOST_COMPARED = 64;

/** A name without what people vary when they type it: letter case, spaces, hyphens and underscores. */
export function fold(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** How many letters must be added, dropped or changed to turn one name into the other. */
function distance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let line = 0; line < from.length; line++) {
    const row = [line + 1];
    for (let column = 0; column < to.length; column++)
      row.push(
        Math.min(row[column] + 1, above[column + 1] + 1, above[column] + Number(from[line] !== to[column])),
      );
    above = row;
  }
  return above[to.length];
}

/** The end of an error about an unknown name: the near matches, and what there is. */
export function alternatives(wrong: string, names: readonly string[]): string {
  if (names.length === 0) return 'There are none';
  const short = (name: string): string => fold(name).slice(-MOST_COMPARED);
  const typed = short(wrong);
  const near = names
    .map((name) => ({ name, edits: distance(typed, short(name)) }))
    .filter(
      ({ name, edits }) =>
        edits <= typed.length / 3 + 0.7 || (typed.length > 2 && short(name).includes(typed)),
    )
    .sort((a, b) => a.edits - b.edits)
    .slice(0, 3)
    .map(({ name }) => show(name));
  const rest = names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '';
  const listing = `There ${names.length > 1 ? 'are' : 'is'} ${names.slice(0, MOST_LISTED).map(show).join(', ')}${rest}`;
  return near.length > 0 ? `Did you mean ${near.join(' or ')}? ${listing}` : listing;
}

/** Things to be chosen by a name that somebody typed. The exact name wins, and otherwise the only one like it. */
export class Choices<Thing> {
  private readonly kind: string;
  private readonly things: ReadonlyMap<string, Thing>;
  private folded: Map<string, string[]> | undefined;

  constructor(kind: string, things: Iterable<readonly [string, Thing]>) {
    this.kind = kind;
    this.things = new Map(things);
  }

  static ofNames(kind: string, names: readonly string[]): Choices<string> {
    return new Choices(
      kind,
      names.map((name) => [name, name]),
    );
  }

  find(typed: string): Thing | undefined {
    const exact = this.things.get(typed) ?? this.things.get(typed.trim());
    if (exact !== undefined) return exact;
    const like = (this.folded ??= this.index()).get(fold(typed));
    if (like && like.length > 1)
      throw new Violation(`${show(typed)} could be the ${this.kind} ${like.map(show).join(' or ')}`);
    return like && this.things.get(like[0]);
  }

  get(typed: string): Thing {
    const thing = this.find(typed);
    if (thing !== undefined) return thing;
    throw new Violation(
      `${show(typed)} is not a known ${this.kind}. ${alternatives(typed, [...this.things.keys()])}`,
    );
  }

  private index(): Map<string, string[]> {
    const folded = new Map<string, string[]>();
    for (const name of this.things.keys()) {
      const key = fold(name);
      if (!folded.has(key)) folded.set(key, []);
      folded.get(key)!.push(name);
    }
    return folded;
  }
}
