import { createPool, type Pool } from '../../../math/pool.ts'
import { createProbe, type Probe } from '../narrow-phase/probe.ts'
import type { ShapeProxy } from './proxy.ts'

export enum ImpactKind {
  /** A body starts the tick inside a solid. */
  Burial,
  /** Two shapes come into contact and carry on. */
  Touch,
  /** Two solids must be turned. */
  Solid,
}

/** A meeting that is predicted for this tick. */
export interface Impact {
  readonly probe: Probe<ShapeProxy>
  kind: ImpactKind
  /** When it takes its turn. */
  order: number
  /** How often the two had turned between them. It is off if either has turned since. */
  turnCount: number
}

export interface ImpactQueue {
  readonly pool: Pool<Impact>
  /** A binary heap of those that are still to come. */
  readonly heap: Impact[]
  waiting: number
}

export function createImpactQueue(blank: ShapeProxy): ImpactQueue {
  const create = (): Impact => ({
    probe: createProbe(blank, blank),
    kind: 0,
    order: 0,
    turnCount: 0,
  })
  return { pool: createPool(create), heap: [], waiting: 0 }
}

/**
 * Impacts at one moment go by the pair, never by when they were found, so that no index or cache can
 * sway a run. Pairs that have turned least go first, which lets a push spread evenly.
 */
function isSooner(one: Impact, two: Impact): boolean {
  if (one.order !== two.order) return one.order < two.order
  const first = one.probe
  const second = two.probe
  return (
    (one.turnCount - two.turnCount ||
      first.a.id - second.a.id ||
      first.b.id - second.b.id ||
      first.shiftX - second.shiftX ||
      first.shiftY - second.shiftY) < 0
  )
}

export function schedule(queue: ImpactQueue, impact: Impact): void {
  const { heap } = queue
  let at = queue.waiting++
  while (at > 0 && isSooner(impact, heap[(at - 1) >> 1])) {
    heap[at] = heap[(at - 1) >> 1]
    at = (at - 1) >> 1
  }
  heap[at] = impact
}

export function takeSoonest(queue: ImpactQueue): Impact {
  const { heap } = queue
  const soonest = heap[0]
  const size = --queue.waiting
  const last = heap[size]
  let at = 0
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && isSooner(heap[child + 1], heap[child])) child++
    if (!isSooner(heap[child], last)) break
    heap[at] = heap[child]
    at = child
  }
  heap[at] = last
  return soonest
}
