// Bodies that lean on each other are solved together, by sequential impulses. The same rows serve for
// their velocities at the start of a tick and for their overlaps at its end.
import { createTable, type Table } from '../../../math/table.ts'

export interface Constraints {
  /** What is being solved for each collider, in pixels, and its inverse mass. Row 0 is the border. */
  readonly members: Table<'x' | 'y' | 'ease', 'slot' | 'isLoaded'>
  /** Members `a` and `b` may close along the normal by no more than `gap`. */
  readonly rows: Table<
    'normalX' | 'normalY' | 'gap' | 'mass' | 'friction' | 'impulse' | 'grip',
    'a' | 'b' | 'contact'
  >
}

export function createConstraints(): Constraints {
  return {
    members: createTable(['x', 'y', 'ease'], ['slot', 'isLoaded']),
    rows: createTable(
      ['normalX', 'normalY', 'gap', 'mass', 'friction', 'impulse', 'grip'],
      ['a', 'b', 'contact'],
    ),
  }
}

/** Passes end early once none changes a closing by more than this many pixels. */
const CONVERGED = 1e-7

/** Gives the members the impulses that the rows start with. */
export function warmStart({ members, rows }: Constraints): void {
  const { x, y, ease } = members
  const { a, b, normalX, normalY, impulse, grip } = rows
  for (let row = 0; row < rows.count; row++) {
    const alongX = impulse[row] * normalX[row] - grip[row] * normalY[row]
    const alongY = impulse[row] * normalY[row] + grip[row] * normalX[row]
    x[a[row]] -= alongX * ease[a[row]]
    y[a[row]] -= alongY * ease[a[row]]
    x[b[row]] += alongX * ease[b[row]]
    y[b[row]] += alongY * ease[b[row]]
  }
}

/** Meets each row in turn, from one on. Says whether that changed anything. */
export function relax({ members, rows }: Constraints, first: number): boolean {
  const { x, y, ease } = members
  const { a, b, normalX, normalY, gap, mass, friction, impulse, grip, count } = rows
  let changed = 0
  for (let row = first; row < count; row++) {
    const one = a[row]
    const two = b[row]
    const closingX = x[one] - x[two]
    const closingY = y[one] - y[two]
    const excess = closingX * normalX[row] + closingY * normalY[row] - gap[row]
    const wanted = impulse[row] + excess * mass[row]
    // The greater of it and 0, with no branch for the processor to guess wrong.
    const total = (wanted + Math.abs(wanted)) / 2
    const push = total - impulse[row]
    impulse[row] = total
    let drag = 0
    if (friction[row] > 0) {
      const sliding = closingY * normalX[row] - closingX * normalY[row]
      const most = friction[row] * total
      drag = Math.max(-most, Math.min(grip[row] + sliding * mass[row], most)) - grip[row]
      grip[row] += drag
    }
    const alongX = push * normalX[row] - drag * normalY[row]
    const alongY = push * normalY[row] + drag * normalX[row]
    x[one] -= alongX * ease[one]
    y[one] -= alongY * ease[one]
    x[two] += alongX * ease[two]
    y[two] += alongY * ease[two]
    changed |= +(Math.abs(push) + Math.abs(drag) > CONVERGED * mass[row])
  }
  return changed !== 0
}

export function solve(constraints: Constraints, passes: number): void {
  for (let pass = 0; pass < passes; pass++) if (!relax(constraints, 0)) return
}
