/** One of the things that `orrery` can do. */
export interface Command {
  readonly summary: string
  readonly help: string
  /** Returns whether all was well. */
  run(args: string[]): Promise<boolean>
}
