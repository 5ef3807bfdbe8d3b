/** One thing that a search can find. The build lists them all in `search.json`. */
export interface Passage {
  readonly url: string
  readonly title: string
  /** The page that a section is on, or the entry that exports a name. */
  readonly within: string
  readonly text: string
  readonly isApi?: boolean
}
