/** `#` is a wall, `S` the start, `G` the goal, `O` a hole, and `?` a place where a gem may be. */
const ROWS = [
  '###########',
  '#S..?#?...#',
  '#.##.#.##.#',
  '#.#?...O#?#',
  '#.#.###.#.#',
  '#?..O#?...#',
  '###.#####.#',
  '#?......?G#',
  '###########',
];

export const [WIDTH, DEPTH] = [ROWS[0].length, ROWS.length];
export const MARBLE_RADIUS = 0.3;
export const GEM_COUNT = 3;

/** A square of the maze, in metres from its middle: to the right, and down the page. */
export interface Square {
  readonly across: number;
  readonly down: number;
}

export function squaresOf(mark: string): Square[] {
  return ROWS.flatMap((row, line) =>
    [...row].flatMap((each, column) =>
      each === mark ? [{ across: column - (WIDTH - 1) / 2, down: line - (DEPTH - 1) / 2 }] : [],
    ),
  );
}

/** Whether a marble there would be in a wall. */
export function isBlocked(across: number, down: number): boolean {
  const isWall = (x: number, y: number): boolean =>
    ROWS[Math.round(y + (DEPTH - 1) / 2)][Math.round(x + (WIDTH - 1) / 2)] === '#';
  return [-MARBLE_RADIUS, MARBLE_RADIUS].some(
    (x) => isWall(across + x, down - MARBLE_RADIUS) || isWall(across + x, down + MARBLE_RADIUS),
  );
}

export const COLORS = {
  sky: '#dbe9ee',
  floor: '#f3e3c3',
  wall: '#c08b5c',
  hole: '#3d3a4b',
  goal: '#5aa469',
  gem: '#e85d9c',
  marble: '#3a7bd5',
};
