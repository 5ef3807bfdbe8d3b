import { slotBits } from '../../../ecs/handle.ts'
import { defineState } from '../../../ecs/private-state.ts'
import { createTable, reserveRows, type Table } from '../../../math/table.ts'

const FLOATS = ['a', 'b', 'x', 'y', 'normalX', 'normalY'] as const
const INTEGERS = ['prefabA', 'prefabB', 'ticks', 'flags'] as const
const KEYS = [...FLOATS, ...INTEGERS]

/** Pairs of entities in contact, the lower slot first, with the point and normal as last seen. */
export type Contacts = Table<(typeof FLOATS)[number], (typeof INTEGERS)[number]> & {
  /** Rises whenever the rows may have changed. */
  version: number
}

export enum ContactFlag {
  /** Its beginning and end are events. */
  Reported = 1,
  /** The two hold each other off. */
  Firm = 2,
  /** The solid has crushed the body, which was reported. */
  Crushed = 4,
  /** In this tick the body had no room, so the solid goes on through it. */
  Overrun = 8,
}

function createContacts(): Contacts {
  return Object.assign(createTable(FLOATS, INTEGERS), { version: 0 })
}

export function copyContact(from: Contacts, row: number, to: Contacts, toRow: number): void {
  to.a[toRow] = from.a[row]
  to.b[toRow] = from.b[row]
  to.x[toRow] = from.x[row]
  to.y[toRow] = from.y[row]
  to.normalX[toRow] = from.normalX[row]
  to.normalY[toRow] = from.normalY[row]
  to.prefabA[toRow] = from.prefabA[row]
  to.prefabB[toRow] = from.prefabB[row]
  to.ticks[toRow] = from.ticks[row]
  to.flags[toRow] = from.flags[row]
}

/** The contacts that last from one tick into the next, oldest first. */
export const Touching = defineState<Contacts>({
  create: createContacts,
  save(contacts) {
    const { count } = contacts
    const numbers = new Float64Array(count * KEYS.length)
    for (const [i, key] of KEYS.entries()) numbers.set(contacts[key].subarray(0, count), i * count)
    return numbers
  },
  load(contacts, numbers) {
    const count = numbers.length / KEYS.length
    reserveRows(contacts, count)
    for (const [i, key] of KEYS.entries())
      contacts[key].set(numbers.subarray(i * count, (i + 1) * count))
    contacts.count = count
    contacts.version++
  },
})

/** Finds a contact by its two slots. Each place holds a row plus one, or 0. */
export interface ContactIndex {
  places: Int32Array
}

/** The place that holds this pair, or the empty one where it would go. */
export function placeOf(index: ContactIndex, contacts: Contacts, a: number, b: number): number {
  const { places } = index
  const mask = places.length - 1
  let place = (Math.imul(a + Math.imul(b, 0x3779b1), 0x2c1b3c6d) >>> 8) & mask
  for (; places[place] !== 0; place = (place + 1) & mask) {
    const row = places[place] - 1
    if (slotBits(contacts.a[row]) === a && slotBits(contacts.b[row]) === b) break
  }
  return place
}

/** The row of the contact between two slots, the lower first, or -1. */
export function findContact(index: ContactIndex, contacts: Contacts, a: number, b: number): number {
  return index.places[placeOf(index, contacts, a, b)] - 1
}

/** Indexes all the contacts afresh, leaving room for as many as the table can hold. */
export function reindex(index: ContactIndex, contacts: Contacts): void {
  let size = 32
  while (size < contacts.capacity * 2) size *= 2
  if (index.places.length === size) index.places.fill(0)
  else index.places = new Int32Array(size)
  for (let row = 0; row < contacts.count; row++) {
    const place = placeOf(index, contacts, slotBits(contacts.a[row]), slotBits(contacts.b[row]))
    index.places[place] = row + 1
  }
}
