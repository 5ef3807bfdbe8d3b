import { createTable, type Table } from '../../../math/table.ts'

export enum ImpactKind {
  /** Two shapes come into contact and carry on. */
  Touch,
  /** Two solids must be turned. */
  Solid,
  /** A collider meets the arena's border; `b` is then the side. */
  Border,
}

/** The times of impact that are predicted in this tick. `heap` orders the rows that are still to come. */
export type ImpactQueue = Table<
  'order' | 'time' | 'normalX' | 'normalY' | 'shiftX' | 'shiftY',
  'kind' | 'a' | 'b' | 'turnsA' | 'turnsB' | 'heap'
> & { waiting: number }

export function createImpactQueue(): ImpactQueue {
  const table = createTable(
    ['order', 'time', 'normalX', 'normalY', 'shiftX', 'shiftY'],
    ['kind', 'a', 'b', 'turnsA', 'turnsB', 'heap'],
  )
  return Object.assign(table, { waiting: 0 })
}

function isSooner(order: Float64Array, a: number, b: number): boolean {
  return order[a] < order[b] || (order[a] === order[b] && a < b)
}

export function schedule(impacts: ImpactQueue, row: number): void {
  const { heap, order } = impacts
  let at = impacts.waiting++
  while (at > 0 && isSooner(order, row, heap[(at - 1) >> 1])) {
    heap[at] = heap[(at - 1) >> 1]
    at = (at - 1) >> 1
  }
  heap[at] = row
}

export function takeSoonest(impacts: ImpactQueue): number {
  const { heap, order } = impacts
  const soonest = heap[0]
  const size = --impacts.waiting
  const last = heap[size]
  let at = 0
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && isSooner(order, heap[child + 1], heap[child])) child++
    if (!isSooner(order, heap[child], last)) break
    heap[at] = heap[child]
    at = child
  }
  heap[at] = last
  return soonest
}
