// A crowd in contact is mostly discs that are all alike. Their contacts are measured straight from the
// columns, since going through two proxies for each costs several times as much.

import { length } from '../../../math/vector.ts'
import { EdgeMode } from '../../movement/components.ts'
import type { Probe } from '../narrow-phase/probe.ts'
import { blocks } from './contact-filter.ts'
import type { ShapeProxy } from './proxy.ts'
import type { Solver } from './solver.ts'

/** What is known of a body in this tick. All of it is forgotten once the body turns. */
export enum Mark {
  /** Each lasting contact with another body sets one more of the low bits. This one takes four. */
  Surrounded = 8,
  /** Such a contact bore a load in the last tick. */
  Loaded = 16,
  /** It rests against another body. */
  Resting = 32,
  /** From here up, the bits are one more than the layer of a disc that has nothing special about it. */
  Kin = 64,
}

/** Counts a body's lasting contact with another. */
export function markContact(marks: Int32Array, slot: number, isLoaded: boolean): void {
  marks[slot] |= ((marks[slot] % Mark.Surrounded) << 1) | 1 | (isLoaded ? Mark.Loaded : 0)
}

/** The marks that say which bodies are this one's kin, or 0 if none is. */
export function kinOf({ sources, statics }: Solver, body: ShapeProxy): number {
  const { slot } = body
  const isPlain =
    statics.discs[slot] > 0 &&
    body.bounce + body.friction === 0 &&
    !body.isOneWay &&
    !body.isSlippery &&
    body.edges !== EdgeMode.Wrap
  return isPlain && blocks(body, body) ? (sources.collider.layer[slot] + 1) * Mark.Kin : 0
}

/** Whether two bodies are plain discs on one layer. They block each other, and never bounce or grip. */
export function areKin(marks: Int32Array, a: number, b: number): boolean {
  return marks[a] >= Mark.Kin && (marks[a] ^ marks[b]) < Mark.Kin
}

/** Measures two discs at the tick's start or end. If either is no disc, the gap is NaN. */
export function measureDiscs(solver: Solver, a: number, b: number, time: 0 | 1): Probe<ShapeProxy> {
  const { probe } = solver
  const { position } = solver.sources
  const { discs } = solver.statics
  const x = time === 0 ? position.fromX : position.x
  const y = time === 0 ? position.fromY : position.y
  const apartX = x[b] - x[a]
  const apartY = y[b] - y[a]
  const distance = length(apartX, apartY)
  // Discs on one point have no normal of their own.
  probe.gap = (distance || Number.NaN) - discs[a] - discs[b]
  probe.normalX = apartX / distance
  probe.normalY = apartY / distance
  probe.pointX = x[a] + discs[a] * probe.normalX
  probe.pointY = y[a] + discs[a] * probe.normalY
  return probe
}

/** A body notes this many of the kin that it rests on. A pair that finds no room takes the long way. */
export const NEIGHBOURS = 8

/** Where a pair's lower slot is noted among the higher one's neighbours, or where it would be. */
export function placeAmongNeighbours({ restsOn, bySlot }: Solver, a: number, b: number): number {
  let at = bySlot.proxy[b] * NEIGHBOURS
  for (let left = NEIGHBOURS - 1; left > 0 && restsOn[at] !== 0 && restsOn[at] !== a; left--) at++
  return at
}
