// Depenetration: overlaps are resolved by position alone, so that nothing is flung. The push is a part
// of the body's path, and is swept like the rest of it.

import { length } from '../../../math/vector.ts'
import { Of } from '../contacts/contacts.ts'
import { Member, Row, solve } from './constraints.ts'
import type { ShapeProxy } from './proxy.ts'
import type { Solver } from './solver.ts'

const PASSES = 4

/** The furthest that a body is pushed in a tick, in pixels. */
const LONGEST_PUSH = 2

/** The overlap that loaded circles keep, as a share of the smaller radius, and the share of the rest that a tick mends. */
const SLOP = 0.0625
const SOFT_SHARE = 0.3

/** Gives a member its proxy's path, for `depenetrate`. The solve on velocities does that while it has the proxy at hand. */
export function notePath(members: Float64Array, at: number, proxy: ShapeProxy): void {
  members[at + Member.X] = proxy.dx
  members[at + Member.Y] = proxy.dy
  members[at + Member.Slop] = SLOP * proxy.radius
  members[at + Member.IsLoaded] = +proxy.isLoaded
  // By their true masses, a heavy body would never be lifted off a light one that has nowhere to go.
  if (proxy.isLoaded) members[at + Member.InverseMass] = Math.sqrt(Math.sqrt(proxy.inverseMass))
}

/**
 * Turns each row's limit on velocities into one on pushes, given how far the pair's paths will close.
 * Its contact keeps the row's impulses for the next tick.
 */
function aimAtOverlaps({ constraints: { rows, members, end }, contacts }: Solver): void {
  const { numbers } = contacts
  for (let row = 0; row < end; row += Row.Size) {
    const contact = rows[row + Row.Contact] | 0
    numbers[contact + Of.Impulse] = rows[row + Row.Impulse]
    numbers[contact + Of.Grip] = rows[row + Row.Grip]
    const one = rows[row + Row.A] | 0
    const two = rows[row + Row.B] | 0
    const closing =
      (members[one + Member.X] - members[two + Member.X]) * rows[row + Row.NormalX] +
      (members[one + Member.Y] - members[two + Member.Y]) * rows[row + Row.NormalY]
    const isResting = rows[row + Row.Limit] < Infinity
    const gap = numbers[contact + Of.Gap] - (isResting ? closing : 0)
    // Lifting a pile clear at once would only drop it again, and it would never come to rest.
    const kept =
      (members[one + Member.IsLoaded] | members[two + Member.IsLoaded]) *
      Math.min(members[one + Member.Slop], members[two + Member.Slop])
    rows[row + Row.Limit] = kept > 0 && gap + kept < 0 ? (gap + kept) * SOFT_SHARE : gap + kept
    rows[row + Row.Impulse] = rows[row + Row.Grip] = rows[row + Row.Friction] = 0
  }
}

/** Bends the paths of bodies that overlap, so that they part. */
export function depenetrate(solver: Solver): void {
  const { constraints, proxies } = solver
  const { members } = constraints
  if (constraints.end === 0) return
  aimAtOverlaps(solver)
  for (let at = 0; at <= proxies.count * Member.Size; at += Member.Size)
    members[at + Member.X] = members[at + Member.Y] = 0
  solve(constraints, PASSES)
  for (let i = 0, at = Member.Size; i < proxies.count; i++, at += Member.Size) {
    const x = members[at + Member.X]
    const y = members[at + Member.Y]
    if (x === 0 && y === 0) continue
    const proxy = proxies.items[i]
    const longest = Math.min(LONGEST_PUSH, proxy.reachX + proxy.reachY)
    const share = Math.min(1, longest / length(x, y))
    proxy.dx += x * share
    proxy.dy += y * share
    proxy.isChanged = true
  }
}
