// Sequential impulses. The same rows serve first for velocities, and then for overlaps.
import { clamp } from '../../../math/vector.ts'

/** The numbers of one proxy. Member 0 is the border. */
export enum Member {
  /** What is being solved for. */
  X,
  Y,
  InverseMass,
  Slop,
  IsLoaded,
  Size,
}

/** The numbers of one row. Its two members may close along the normal by no more than its limit. */
export enum Row {
  /** Where its members' numbers start. */
  A,
  B,
  NormalX,
  NormalY,
  Limit,
  Mass,
  Impulse,
  Friction,
  /** The impulse across the normal. */
  Grip,
  /** The most that it overshoots by. */
  Excess,
  Contact,
  Size,
}

/** Each list is one array, and not a table: V8 checks every array that a loop uses, in every turn. */
export interface Constraints {
  /** By one more than a proxy's index. */
  members: Float64Array
  rows: Float64Array
  /** Where the rows end. */
  end: number
}

export function createConstraints(): Constraints {
  return { members: new Float64Array(0), rows: new Float64Array(0), end: 0 }
}

/**
 * A load spreads through a crowd by only a few bodies a tick, and thousands would be crushed before it
 * held them. So a row deep in one that bears this many pixels a second overshoots, which spreads it ten times as fast.
 */
const HEAVY_LOAD = 1500
export const MOST_EXCESS = 0.8

/** Meets each row in turn. A warm start only gives the members the impulses that the rows start with. */
function relax({ members, rows, end }: Constraints, isWarmStart: boolean): void {
  for (let row = 0; row < end; row += Row.Size) {
    // Each number is read once, since a store makes the compiler read all the others again.
    const one = rows[row + Row.A] | 0
    const two = rows[row + Row.B] | 0
    const oneX = members[one + Member.X]
    const oneY = members[one + Member.Y]
    const twoX = members[two + Member.X]
    const twoY = members[two + Member.Y]
    const oneShare = members[one + Member.InverseMass]
    const twoShare = members[two + Member.InverseMass]
    const alongX = rows[row + Row.NormalX]
    const alongY = rows[row + Row.NormalY]
    let push = rows[row + Row.Impulse]
    let drag = 0
    if (isWarmStart) {
      const load = push * (oneShare + twoShare)
      const excess = clamp(load / HEAVY_LOAD - 0.2, 0, rows[row + Row.Excess])
      rows[row + Row.Mass] = (1 + excess) / (oneShare + twoShare)
      drag = rows[row + Row.Grip]
    } else {
      const tooFast = (oneX - twoX) * alongX + (oneY - twoY) * alongY - rows[row + Row.Limit]
      const mass = rows[row + Row.Mass]
      const before = push
      push = Math.max(tooFast * mass, -before)
      rows[row + Row.Impulse] = before + push
      if (rows[row + Row.Friction] > 0) {
        const sliding = (oneY - twoY) * alongX - (oneX - twoX) * alongY
        const most = rows[row + Row.Friction] * (before + push)
        const grip = rows[row + Row.Grip]
        drag = clamp(grip + sliding * mass, -most, most) - grip
        rows[row + Row.Grip] = grip + drag
      }
    }
    const pushX = push * alongX - drag * alongY
    const pushY = push * alongY + drag * alongX
    members[one + Member.X] = oneX - pushX * oneShare
    members[one + Member.Y] = oneY - pushY * oneShare
    members[two + Member.X] = twoX + pushX * twoShare
    members[two + Member.Y] = twoY + pushY * twoShare
  }
}

export function solve(constraints: Constraints, passes: number): void {
  for (let pass = 0; pass <= passes; pass++) relax(constraints, pass === 0)
}
