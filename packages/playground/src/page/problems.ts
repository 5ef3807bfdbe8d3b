// The list under the editor.
import type { Place, Problem } from '../compiler/problem.ts'
import type { Files } from '../project.ts'
import { element, part } from './dom.ts'

/** Such as `game.ts:12`. */
function lineOf(files: Files, place: Place | undefined): string {
  return place ? `${place.file}:${files[place.file].slice(0, place.from).split('\n').length}` : ''
}

/** The engine's words for a fault are plainer than TypeScript's, so they alone speak for their line. */
export function mergeProblems(
  files: Files,
  faults: readonly Problem[],
  typeErrors: readonly Problem[],
): Problem[] {
  // A file may just have been deleted.
  const isPlaced = ({ place }: Problem): boolean => !place || place.file in files
  const first = faults.filter(isPlaced)
  const blamed = first.map(({ place }) => lineOf(files, place))
  const others = typeErrors.filter(
    (each) => isPlaced(each) && !blamed.includes(lineOf(files, each.place)),
  )
  return [...first, ...others]
}

export function listProblems(
  files: Files,
  problems: readonly Problem[],
  goTo: (place: Place) => void,
): void {
  const items = problems.map(({ message, place }) => {
    const link = place && element('button', { onclick: () => goTo(place) }, lineOf(files, place))
    return element('li', {}, link ?? '', element('span', {}, message))
  })
  part('problems').replaceChildren(...items)
}
