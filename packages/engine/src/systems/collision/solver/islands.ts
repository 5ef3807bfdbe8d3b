// An island is a group of bodies that lean on each other. It sleeps and wakes as one.

import { slotBits } from '../../../ecs/handle.ts'
import { reserveRows, type Table } from '../../../math/table.ts'
import { ContactFlag } from '../contacts/contacts.ts'
import { isDynamic } from './contact-filter.ts'
import type { Solver } from './solver.ts'

/** By slot: a body nearer to its island's root, and at a root, whether anything keeps the island awake. */
export type Islands = Table<never, 'parent' | 'isRestless'>

function rootOf({ parent }: Islands, slot: number): number {
  let root = slot
  while (parent[root] !== 0) root = parent[root]
  for (let at = slot; at !== root; ) {
    const next = parent[at]
    parent[at] = root
    at = next
  }
  return root
}

/** Whether a solid, or a body that is frozen, is going anywhere in this tick. */
export function isOnTheMove({ source }: Solver, slot: number): boolean {
  const { x, y, fromX, fromY } = source.position
  return x[slot] !== fromX[slot] || y[slot] !== fromY[slot]
}

/** Groups the bodies. An island is restless if it touches a moving solid, or if a body of it is not `isQuiet`. */
export function findIslands(
  solver: Solver,
  isQuiet: (solver: Solver, slot: number) => boolean,
): void {
  const { contacts, islands } = solver
  reserveRows(islands, solver.source.firstImage)
  islands.parent.fill(0)
  islands.isRestless.fill(0)
  for (let row = 0; row < contacts.count; row++) {
    if (!(contacts.flags[row] & ContactFlag.Firm)) continue
    const [a, b] = [slotBits(contacts.a[row]), slotBits(contacts.b[row])]
    const one = rootOf(islands, isDynamic(solver, a) ? a : b)
    const two = rootOf(islands, isDynamic(solver, b) ? b : a)
    if (one !== two) islands.parent[two] = one
    const isStirred = stirs(solver, a, isQuiet) || stirs(solver, b, isQuiet)
    islands.isRestless[one] |= islands.isRestless[two] | Number(isStirred)
  }
}

export function stirs(
  solver: Solver,
  slot: number,
  isQuiet: (solver: Solver, slot: number) => boolean,
): boolean {
  return isDynamic(solver, slot) ? !isQuiet(solver, slot) : isOnTheMove(solver, slot)
}

export function isRestless({ islands }: Solver, slot: number): boolean {
  return islands.isRestless[rootOf(islands, slot)] === 1
}
