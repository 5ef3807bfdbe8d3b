import MiniSearch from 'minisearch'
import type { Passage } from './passage.ts'

export interface Hit extends Passage {
  /** The words of the passage that matched. */
  readonly terms: readonly string[]
}

export type Finder = (query: string) => Hit[]

const tokenize = (text: string): string[] => text.split(/[^\p{L}\p{N}_]+/u)

/** Lets `camera` find `followCamera`. */
function withParts(term: string): string[] {
  const parts = term.split(/_|(?<=[a-z])(?=[A-Z])/)
  return [...new Set([term, ...parts])].filter(Boolean).map((each) => each.toLowerCase())
}

export function createFinder(passages: readonly Passage[]): Finder {
  const index = new MiniSearch({
    fields: ['title', 'within', 'text'],
    tokenize,
    processTerm: withParts,
    searchOptions: {
      processTerm: (term) => term.toLowerCase(),
      combineWith: 'AND',
      prefix: true,
      fuzzy: (term) => (term.length > 4 ? 1 : false),
      boost: { title: 4 },
    },
  })
  index.addAll(passages.map((passage, id) => ({ ...passage, id })))
  return (query) => {
    // The manual comes before the reference, but a name that is typed in full comes first of all.
    const boostDocument = (id: number): number => {
      const { title, isApi } = passages[id]
      return (title === query.trim() ? 20 : 1) * (isApi ? 0.5 : 1)
    }
    return index
      .search(query, { boostDocument })
      .map(({ id, terms }) => ({ ...passages[id], terms }))
  }
}
