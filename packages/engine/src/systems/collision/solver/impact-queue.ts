import { createTable, reserveRows, type Table } from '../../../math/table.ts'

export enum Meeting {
  /** Two shapes come into contact and carry on. */
  Touch,
  /** Two solids must be turned. */
  Impact,
  /** A collider meets the arena's border; `b` is then the side. */
  Border,
}

/** The meetings foreseen in this tick. `heap` orders the rows that are still to come. */
export type Agenda = Table<
  'order' | 'time' | 'normalX' | 'normalY' | 'shiftX' | 'shiftY',
  'meeting' | 'a' | 'b' | 'turnsA' | 'turnsB' | 'heap'
> & { waiting: number }

export function createAgenda(): Agenda {
  const table = createTable(
    ['order', 'time', 'normalX', 'normalY', 'shiftX', 'shiftY'],
    ['meeting', 'a', 'b', 'turnsA', 'turnsB', 'heap'],
  )
  return Object.assign(table, { waiting: 0 })
}

/** A row for the caller to fill and then `schedule`. */
export function addMeeting(agenda: Agenda): number {
  if (agenda.count === agenda.capacity) reserveRows(agenda, agenda.count + 1)
  return agenda.count++
}

function isSooner(order: Float64Array, a: number, b: number): boolean {
  return order[a] < order[b] || (order[a] === order[b] && a < b)
}

export function schedule(agenda: Agenda, row: number): void {
  const { heap, order } = agenda
  let at = agenda.waiting++
  while (at > 0 && isSooner(order, row, heap[(at - 1) >> 1])) {
    heap[at] = heap[(at - 1) >> 1]
    at = (at - 1) >> 1
  }
  heap[at] = row
}

export function takeSoonest(agenda: Agenda): number {
  const { heap, order } = agenda
  const soonest = heap[0]
  const size = --agenda.waiting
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
