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
  const blamed = faults.map(({ place }) => lineOf(files, place))
  return [...faults, ...typeErrors.filter(({ place }) => !blamed.includes(lineOf(files, place)))]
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
