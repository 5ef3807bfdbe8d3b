import { defineState, stateOf } from '../../../ecs/private-state.ts'
import { resize } from '../../../math/table.ts'
import { clearIndex, StaticCache, type StaticIndex } from '../broad-phase/static-index.ts'

/** A touch ends only at this gap, in pixels, so that one that grazes along does not flicker. */
export const PARTING_GAP = 0.5

export enum ContactFlag {
  /** Its beginning and end are events. */
  Reported = 1,
  /** The two hold each other off. */
  Firm = 2,
  /** The solid has crushed the body, which was reported. */
  Crushed = 4,
  /** They have had an impact since the last solve. */
  Struck = 8,
  /** In this tick the body had no room, so the solid goes on through it. */
  Overrun = 16,
}

/** The numbers of one contact. Its point, normal and gap are as they were last seen. */
export enum Of {
  EntityA,
  /** 0 for the border. */
  EntityB,
  PrefabA,
  PrefabB,
  X,
  Y,
  NormalX,
  NormalY,
  /** The slots, the lower first. For the border, `B` is -1 less the side. */
  B,
  A,
  Gap,
  /** What held them apart, and what held them together, in the last solve. */
  Impulse,
  Grip,
  /** For how many ticks in a row they have pressed on each other. */
  Strained,
  /** The clock when it began. */
  Since,
  Flags,
  Size,
}

/** The contacts that last from one tick into the next. Each is known by the index of its first number. */
export interface Contacts {
  /** Oldest first. Index 0 stands for no contact, and holds the clock. */
  numbers: Float64Array
  end: number
  /** A hash table of them, by their slots. */
  places: Int32Array
  /** Rises whenever they may have changed. */
  version: number
  readonly statics: StaticIndex
}

/** Where the clock is, which counts ticks while there are contacts. */
export const CLOCK = Of.Since

/** Where the search for a pair starts in a hash table of some size. */
function firstPlace(a: number, b: number, size: number): number {
  return (Math.imul(a + Math.imul(b, 0x3779b1), 0x2c1b3c6d) >>> 8) & (size - 1)
}

function enter({ places, numbers }: Contacts, contact: number): void {
  let place = firstPlace(numbers[contact + Of.A], numbers[contact + Of.B], places.length)
  while (places[place] !== 0) place = (place + 1) & (places.length - 1)
  places[place] = contact
}

/** The contact between two slots, or 0. */
export function findContact({ places, numbers }: Contacts, a: number, b: number): number {
  for (let place = firstPlace(a, b, places.length); ; place = (place + 1) & (places.length - 1)) {
    const contact = places[place]
    if (contact === 0 || (numbers[contact + Of.A] === a && numbers[contact + Of.B] === b))
      return contact
  }
}

/** The flags of the contact between two slots, if there is one. */
export function flagsOf(contacts: Contacts, a: number, b: number): number {
  return contacts.numbers[findContact(contacts, a, b) + Of.Flags]
}

/** Fills the hash table afresh, with room for as many contacts as `numbers` has. */
export function reindex(contacts: Contacts): void {
  const { numbers, end, places } = contacts
  const size = numbers.length / 4
  contacts.places = places.length === size ? places.fill(0) : new Int32Array(size)
  for (let at: number = Of.Size; at < end; at += Of.Size) enter(contacts, at)
}

function reserveContacts(contacts: Contacts, end: number): void {
  contacts.numbers = resize(contacts.numbers, 1 << (32 - Math.clz32(end)))
}

/** Adds a contact between two slots, for the caller to fill. */
export function addContact(contacts: Contacts, a: number, b: number): number {
  const at = contacts.end
  if (at === contacts.numbers.length) {
    reserveContacts(contacts, at)
    reindex(contacts)
  }
  contacts.end += Of.Size
  contacts.numbers[at + Of.A] = a
  contacts.numbers[at + Of.B] = b
  enter(contacts, at)
  return at
}

/** Each contact, oldest first. */
export function listContacts({ end }: Contacts): number[] {
  const all: number[] = []
  for (let contact: number = Of.Size; contact < end; contact += Of.Size) all.push(contact)
  return all
}

export const Touching = defineState<Contacts>({
  create: (world) => ({
    numbers: new Float64Array(Of.Size),
    end: Of.Size,
    places: new Int32Array(1),
    version: 0,
    statics: stateOf(world, StaticCache),
  }),
  save: ({ numbers, end }) => numbers.subarray(0, end),
  load(contacts, numbers) {
    reserveContacts(contacts, numbers.length)
    contacts.numbers.set(numbers)
    contacts.end = numbers.length
    contacts.version++
    reindex(contacts)
    // A restore rewrites every collider without a word.
    clearIndex(contacts.statics)
    contacts.statics.discs = new Float64Array(0)
  },
})
