// Which mechanics a game has, and the order in which their systems run. They are not checked yet.

import { type Fault, listOf, quote, suggest, textsOf } from '../schema/faults.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { isMechanic, type Mechanic } from './mechanic.ts'

/** Some mechanics, each once, and before each any that it requires and that is not among them. */
function withRequirements(listed: readonly Mechanic[]): Mechanic[] {
  const all = new Set<Mechanic>()
  const add = (mechanic: Mechanic): void => {
    for (const needed of listOf(mechanic.requires).filter(isMechanic))
      if (!listed.includes(needed)) add(needed)
    all.add(mechanic)
  }
  listed.forEach(add)
  return [...all]
}

const precedes = (first: Mechanic, second: Mechanic): boolean =>
  listOf(first.before).includes(second.name ?? '') ||
  listOf(second.after).includes(first.name ?? '')

/** `optional` names further mechanics that `before` and `after` may speak of. */
export function findUnknownNames(all: readonly Mechanic[], optional: readonly string[]): Fault[] {
  const known = [...all.flatMap(({ name }) => name ?? []), ...optional]
  return all
    .flatMap(({ before, after }) => [before, after].flatMap(textsOf))
    .filter((name) => !known.includes(name))
    .map((name) => ({
      path: 'mechanics',
      message: `one is to run before or after ${quote(name)}, which is no mechanic. ${suggest(name, known)}`,
    }))
}

/**
 * The mechanics in the order listed, except that one moves up to just before any that it must precede.
 * The built-in ones keep their own order.
 */
export function orderMechanics(
  builtIn: readonly Mechanic[],
  listed: readonly Mechanic[],
  faults: Fault[],
): Mechanic[] {
  const all = withRequirements([...builtIn, ...listed])
  const ordered = new Set<Mechanic>()
  const waiting: Mechanic[] = []
  const place = (mechanic: Mechanic): void => {
    if (ordered.has(mechanic)) return
    if (!IS_PRODUCTION && waiting.includes(mechanic)) {
      const circle = [...waiting.slice(waiting.indexOf(mechanic)), mechanic]
      const names = circle.map(({ name }) => name ?? 'one with no name').join(' after ')
      faults.push({ path: 'mechanics', message: `their order goes round in a circle: ${names}` })
      return
    }
    if (!IS_PRODUCTION) waiting.push(mechanic)
    const previous = builtIn[builtIn.indexOf(mechanic) - 1]
    for (const other of all) {
      if (other === previous || precedes(other, mechanic)) place(other)
    }
    if (!IS_PRODUCTION) waiting.pop()
    ordered.add(mechanic)
  }
  all.forEach(place)
  return [...ordered]
}
