import leven from 'leven'
import { IS_PRODUCTION } from './production.ts'

/** One thing wrong with a piece of data. */
export interface Fault {
  /** Where it is, such as `prefabs.ship.collider.radius`. */
  readonly path: string
  readonly message: string
}

/** A check stops once it has found more faults than this. The rest are mostly the same mistake. */
export const MOST_FAULTS = 50

/** Text from outside is cut to this many characters in a message. */
const LONGEST_QUOTE = 80

/** Thrown for bad data. It lists every fault at once, up to fifty. */
export class DataError extends Error {
  override readonly name = 'DataError'
  readonly faults: readonly Fault[]

  constructor(subject: string, faults: readonly Fault[]) {
    const shown = faults.slice(0, MOST_FAULTS)
    const lines = shown.map(({ path, message }) => `\n  ${path ? `${path}: ` : ''}${message}`)
    super(`${subject} has ${countFaults(faults)}:${lines.join('')}`)
    this.faults = shown
  }
}

function countFaults({ length }: readonly Fault[]): string {
  if (length > MOST_FAULTS) return `more than ${MOST_FAULTS} faults. These are the first`
  return length === 1 ? 'a fault' : `${length} faults`
}

/** Throws a `DataError` if there are any faults. */
export function refuse(subject: string, faults: readonly Fault[]): void {
  if (faults.length > 0) throw new DataError(subject, faults)
}

/** Whether a value is an object that holds named fields. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A value as a list, or else an empty one. It is for a first look at data that is not checked yet. */
export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

/** The texts in a list, likewise. */
export function textsOf(value: unknown): string[] {
  return listOf(value).filter((each) => typeof each === 'string')
}

/** The same, for an object. */
export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {}
}

/** A text, cut to a length that suits a message. */
export function abridge(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

/** A value as it appears in a message. */
export function quote(value: unknown): string {
  if (value === undefined) return 'nothing'
  if (typeof value === 'string') return JSON.stringify(abridge(value))
  if (typeof value === 'function') return 'a function'
  if (Array.isArray(value)) return `a list of ${value.length}`
  return isRecord(value) ? 'an object' : String(value)
}

/** The valid name that a wrong one is a misspelling of, if any is near enough. */
function nearestName(name: unknown, valid: readonly string[]): string | undefined {
  if (typeof name !== 'string') return undefined
  const wrong = abridge(name).toLowerCase()
  let furthest = Math.min(3, Math.floor(wrong.length / 2))
  let nearest: string | undefined
  for (const each of valid) {
    if (Math.abs(each.length - wrong.length) > furthest) continue
    const distance = leven(wrong, each.toLowerCase())
    if (distance > furthest) continue
    nearest = each
    furthest = distance - 1
  }
  return nearest
}

const MOST_CHOICES = 8

/** A sentence that offers the valid name that was meant, or else says what the valid ones are. A build for players always does that. */
export function suggest(name: unknown, valid: readonly string[]): string {
  if (valid.length === 0) return 'None is declared.'
  const nearest = IS_PRODUCTION ? undefined : nearestName(name, valid)
  if (nearest !== undefined) return `Did you mean "${nearest}"?`
  const more = valid.length > MOST_CHOICES ? ` and ${valid.length - MOST_CHOICES} more` : ''
  return `The choices are ${valid.slice(0, MOST_CHOICES).join(', ')}${more}.`
}

/** Throws for a name that is none of the valid ones of its kind. */
export function refuseName(kind: string, name: unknown, valid: readonly string[]): never {
  throw new Error(`There is no ${kind} ${quote(name)}. ${suggest(name, valid)}`)
}

/** Adds a key or an index to a path. */
export function extendPath(path: string, key: PropertyKey): string {
  if (typeof key === 'number') return `${path}[${key}]`
  return path ? `${path}.${abridge(String(key))}` : abridge(String(key))
}
