// Sequential impulses. The same rows serve first for velocities, and then for overlaps.
import { createTable, type Table } from '../../../math/table.ts'

export interface Constraints {
  /** What is being solved for each proxy, by one more than its index. Row 0 is the border. */
  readonly members: Table<'x' | 'y' | 'inverseMass' | 'slop', 'isLoaded'>
  /** Members `a` and `b` may close along the normal by no more than `limit`. `grip` is the impulse across it. */
  readonly rows: Table<
    'normalX' | 'normalY' | 'limit' | 'mass' | 'friction' | 'impulse' | 'grip',
    'a' | 'b' | 'contact'
  >
}

export function createConstraints(): Constraints {
  return {
    members: createTable(['x', 'y', 'inverseMass', 'slop'], ['isLoaded']),
    rows: createTable(
      ['normalX', 'normalY', 'limit', 'mass', 'friction', 'impulse', 'grip'],
      ['a', 'b', 'contact'],
    ),
  }
}

/** Gives the members the impulses that the rows start with. */
function warmStart({ members, rows }: Constraints): void {
  const { x, y, inverseMass } = members
  const { a, b, normalX, normalY, mass, impulse, grip, count } = rows
  for (let row = 0; row < count; row++) {
    const one = a[row]
    const two = b[row]
    mass[row] = 1 / (inverseMass[one] + inverseMass[two])
    const alongX = impulse[row] * normalX[row] - grip[row] * normalY[row]
    const alongY = impulse[row] * normalY[row] + grip[row] * normalX[row]
    x[one] -= alongX * inverseMass[one]
    y[one] -= alongY * inverseMass[one]
    x[two] += alongX * inverseMass[two]
    y[two] += alongY * inverseMass[two]
  }
}

/** Meets each row in turn. */
function relax({ members, rows }: Constraints): void {
  const { x, y, inverseMass } = members
  const { a, b, normalX, normalY, limit, mass, friction, impulse, grip, count } = rows
  for (let row = 0; row < count; row++) {
    const one = a[row]
    const two = b[row]
    const closingX = x[one] - x[two]
    const closingY = y[one] - y[two]
    const excess = closingX * normalX[row] + closingY * normalY[row] - limit[row]
    const push = Math.max(excess * mass[row], -impulse[row])
    impulse[row] += push
    let drag = 0
    if (friction[row] > 0) {
      const sliding = closingY * normalX[row] - closingX * normalY[row]
      const most = friction[row] * impulse[row]
      drag = Math.max(-most, Math.min(grip[row] + sliding * mass[row], most)) - grip[row]
      grip[row] += drag
    }
    const alongX = push * normalX[row] - drag * normalY[row]
    const alongY = push * normalY[row] + drag * normalX[row]
    x[one] -= alongX * inverseMass[one]
    y[one] -= alongY * inverseMass[one]
    x[two] += alongX * inverseMass[two]
    y[two] += alongY * inverseMass[two]
  }
}

export function solve(constraints: Constraints, passes: number): void {
  warmStart(constraints)
  for (let pass = 0; pass < passes; pass++) relax(constraints)
}
