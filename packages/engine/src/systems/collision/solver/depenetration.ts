// Depenetration: overlaps are resolved by position alone, so that nothing is flung. The push is a part
// of the body's path, and is swept like the rest of it.

import { length } from '../../../math/vector.ts'
import { Of } from '../contacts/contacts.ts'
import { solve } from './constraints.ts'
import type { Solver } from './solver.ts'

const PASSES = 4

/** The furthest that a body is pushed in a tick, in pixels. */
const LONGEST_PUSH = 2

/** The overlap that loaded circles keep, as a share of the smaller radius, and the share of the rest that a tick mends. */
const SLOP = 0.0625
const SOFT_SHARE = 0.3

/** Turns each row's limit on velocities into one on pushes, given how far the pair's paths will close. */
function aimAtOverlaps({ constraints, contacts, proxies, borders }: Solver): void {
  const { rows } = constraints
  for (let row = 0; row < rows.count; row++) {
    const a = proxies.items[rows.a[row] - 1]
    const b = rows.b[row] ? proxies.items[rows.b[row] - 1] : borders[0]
    const closing = (a.dx - b.dx) * rows.normalX[row] + (a.dy - b.dy) * rows.normalY[row]
    const gap =
      contacts.numbers[rows.contact[row] + Of.Gap] - (rows.limit[row] < Infinity ? closing : 0)
    // Lifting a pile clear at once would only drop it again, and it would never come to rest.
    const slop = a.isLoaded || b.isLoaded ? SLOP * Math.min(a.radius, b.radius) : 0
    rows.limit[row] = slop > 0 && gap + slop < 0 ? (gap + slop) * SOFT_SHARE : gap + slop
    rows.impulse[row] = rows.grip[row] = rows.friction[row] = 0
  }
}

/** Bends the paths of bodies that overlap, so that they part. */
export function depenetrate(solver: Solver): void {
  const { constraints, proxies } = solver
  const { x, y, inverseMass } = constraints.members
  if (constraints.rows.count === 0) return
  for (let i = 1; i <= proxies.count; i++) {
    x[i] = y[i] = 0
    // By their true masses, a heavy body would never be lifted off a light one that has nowhere to go.
    if (proxies.items[i - 1].isLoaded) inverseMass[i] = Math.sqrt(Math.sqrt(inverseMass[i]))
  }
  aimAtOverlaps(solver)
  solve(constraints, PASSES)
  for (let i = 1; i <= proxies.count; i++) {
    if (x[i] === 0 && y[i] === 0) continue
    const proxy = proxies.items[i - 1]
    const longest = Math.min(LONGEST_PUSH, proxy.reachX + proxy.reachY)
    const share = Math.min(1, longest / length(x[i], y[i]))
    proxy.dx += x[i] * share
    proxy.dy += y[i] * share
    proxy.isChanged = true
  }
}
