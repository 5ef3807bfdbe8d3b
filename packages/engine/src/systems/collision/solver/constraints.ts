// Sequential impulses. The same rows serve first for velocities, and then for overlaps.
import { createTable, type Table } from '../../../math/table.ts'
import { clamp } from '../../../math/vector.ts'

export interface Constraints {
  /** What is being solved for each proxy, by one more than its index. Row 0 is the border. */
  readonly members: Table<'x' | 'y' | 'inverseMass' | 'slop', 'isLoaded'>
  /** Members `a` and `b` may close along the normal by no more than `limit`. `grip` is the impulse across it, and `excess` the most that it overshoots by. */
  readonly rows: Table<
    'normalX' | 'normalY' | 'limit' | 'mass' | 'excess' | 'friction' | 'impulse' | 'grip',
    'a' | 'b' | 'contact'
  >
}

export function createConstraints(): Constraints {
  return {
    members: createTable(['x', 'y', 'inverseMass', 'slop'], ['isLoaded']),
    rows: createTable(
      ['normalX', 'normalY', 'limit', 'mass', 'excess', 'friction', 'impulse', 'grip'],
      ['a', 'b', 'contact'],
    ),
  }
}

/**
 * A load spreads through a crowd by only a few bodies a tick, and thousands would be crushed before it
 * held them. So a row deep in one that bears this many pixels a second overshoots, which spreads it ten times as fast.
 */
const HEAVY_LOAD = 1500
export const MOST_EXCESS = 0.8

/** Meets each row in turn. A warm start only gives the members the impulses that the rows start with. */
function relax({ members, rows }: Constraints, isWarmStart: boolean): void {
  const { x, y, inverseMass } = members
  const { a, b, normalX, normalY, limit, mass, excess, friction, impulse, grip, count } = rows
  for (let row = 0; row < count; row++) {
    // Each number is read once, since a store makes the compiler read all the others again.
    const one = a[row]
    const two = b[row]
    const oneX = x[one]
    const oneY = y[one]
    const twoX = x[two]
    const twoY = y[two]
    const oneShare = inverseMass[one]
    const twoShare = inverseMass[two]
    const alongX = normalX[row]
    const alongY = normalY[row]
    let push = impulse[row]
    let drag = 0
    if (isWarmStart) {
      const load = push * (oneShare + twoShare)
      mass[row] = (1 + clamp(load / HEAVY_LOAD - 0.2, 0, excess[row])) / (oneShare + twoShare)
      drag = grip[row]
    } else {
      const tooFast = (oneX - twoX) * alongX + (oneY - twoY) * alongY - limit[row]
      const before = push
      push = Math.max(tooFast * mass[row], -before)
      impulse[row] = before + push
      if (friction[row] > 0) {
        const sliding = (oneY - twoY) * alongX - (oneX - twoX) * alongY
        const most = friction[row] * impulse[row]
        drag = Math.max(-most, Math.min(grip[row] + sliding * mass[row], most)) - grip[row]
        grip[row] += drag
      }
    }
    const pushX = push * alongX - drag * alongY
    const pushY = push * alongY + drag * alongX
    x[one] = oneX - pushX * oneShare
    y[one] = oneY - pushY * oneShare
    x[two] = twoX + pushX * twoShare
    y[two] = twoY + pushY * twoShare
  }
}

export function solve(constraints: Constraints, passes: number): void {
  for (let pass = 0; pass <= passes; pass++) relax(constraints, pass === 0)
}
