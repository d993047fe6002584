/** One of the things that `gamespace` does. */
export interface Command {
  /** One line, for the list of commands. */
  readonly summary: string;
  readonly help: string;
  /** Returns the exit code. */
  run(args: string[]): Promise<number>;
}

/** Arguments that make no sense, as opposed to work that failed. */
export class UsageError extends Error {}
