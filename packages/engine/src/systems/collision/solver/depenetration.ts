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
function aimAtOverlaps({ constraints: { rows, members }, contacts }: Solver): void {
  const { x, y, slop, isLoaded } = members
  for (let row = 0; row < rows.count; row++) {
    const a = rows.a[row]
    const b = rows.b[row]
    const closing = (x[a] - x[b]) * rows.normalX[row] + (y[a] - y[b]) * rows.normalY[row]
    const gap =
      contacts.numbers[rows.contact[row] + Of.Gap] - (rows.limit[row] < Infinity ? closing : 0)
    // Lifting a pile clear at once would only drop it again, and it would never come to rest.
    const kept = (isLoaded[a] | isLoaded[b]) * Math.min(slop[a], slop[b])
    rows.limit[row] = kept > 0 && gap + kept < 0 ? (gap + kept) * SOFT_SHARE : gap + kept
    rows.impulse[row] = rows.grip[row] = rows.friction[row] = 0
  }
}

/** Bends the paths of bodies that overlap, so that they part. */
export function depenetrate(solver: Solver): void {
  const { constraints, proxies } = solver
  const { x, y, inverseMass, slop, isLoaded } = constraints.members
  if (constraints.rows.count === 0) return
  for (let i = 1; i <= proxies.count; i++) {
    const proxy = proxies.items[i - 1]
    x[i] = proxy.dx
    y[i] = proxy.dy
    slop[i] = SLOP * proxy.radius
    isLoaded[i] = Number(proxy.isLoaded)
    // By their true masses, a heavy body would never be lifted off a light one that has nowhere to go.
    if (proxy.isLoaded) inverseMass[i] = Math.sqrt(Math.sqrt(inverseMass[i]))
  }
  aimAtOverlaps(solver)
  x.fill(0)
  y.fill(0)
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
