import { digestText } from '../../math/hash.ts'
import { isRecord } from '../../schema/faults.ts'
import type { Parser } from './parser.ts'

/** A stored format. */
export interface StoreFormat<Data> {
  readonly key: string
  /** A Zod schema. */
  readonly schema: Parser<Data>
  readonly fresh: () => Data
  /** The first turns version 1 into 2, and so on. The present version is one more than their count. */
  readonly migrations: readonly ((older: unknown) => unknown)[]
}

/** Data kept in `localStorage`. */
export interface Store<Data> {
  /** The data as last read or written. */
  readonly current: Data
  /** Reads it afresh, since another tab may have written. */
  read(): Data
  /** Reads it afresh, changes it in place and writes it. Throws if the schema refuses the change. */
  update(change: (data: Data) => void): void
}

/** What stored text holds. It is `whole` if the schema dropped nothing from it. */
type Reading<Data> = { readonly data: Data; readonly whole: boolean } | 'damaged' | 'newer'

const MESSAGES = {
  damaged: 'Your save could not be read. It has been set aside, and a new one begun.',
  newer: 'Your save is from a newer version of this game. It has been set aside, unchanged.',
  refused: 'This browser is not storing anything, so your progress will not be saved.',
}

function hasEveryKey(parsed: unknown, stored: unknown): boolean {
  if (typeof stored !== 'object' || stored === null) return true
  const kept = Object(parsed)
  return Object.entries(stored).every(
    ([key, value]) => Object.hasOwn(kept, key) && hasEveryKey(kept[key], value),
  )
}

function parse<Data>({ schema, migrations }: StoreFormat<Data>, text: string): Reading<Data> {
  try {
    const stored: unknown = JSON.parse(text)
    if (!isRecord(stored) || !Number.isInteger(stored.version) || Number(stored.version) < 1)
      return 'damaged'
    if (Number(stored.version) > migrations.length + 1) return 'newer'
    const migrated = migrations
      .slice(Number(stored.version) - 1)
      .reduce((data, migrate) => migrate(data), stored.data)
    const parsed = schema.safeParse(migrated)
    if (!parsed.success) return 'damaged'
    return { data: parsed.data, whole: hasEveryKey(parsed.data, migrated) }
  } catch {
    return 'damaged'
  }
}

/** Data as text. It throws for data that would not be read back, since writing that would lose the rest. */
function serialise<Data>({ key, schema, migrations }: StoreFormat<Data>, data: Data): string {
  const text = JSON.stringify({ version: migrations.length + 1, data })
  const parsed = schema.safeParse(JSON.parse(text).data)
  if (parsed.success) return text
  const field = parsed.error.issues[0].path.join('.') || 'data'
  throw new Error(`Cannot save "${key}": its ${field} is not valid.`)
}

function setAside(key: string, text: string): void {
  let copy = 1
  while (localStorage.getItem(`${key}:damaged:${copy}`) !== null) copy++
  localStorage.setItem(`${key}:damaged:${copy}`, text)
}

/**
 * Opens a store. `tell` is given what the player should know, each message once. Only `update`
 * changes a save, and a page that gives no `tell` leaves its faults for the game to report.
 */
export function openStore<Data>(
  format: StoreFormat<Data>,
  tell?: (message: string) => void,
): Store<Data> {
  const told = new Set<string>()
  let key = format.key
  let current = format.fresh()
  /** The stored text as it was last seen, and whether `current` holds all that it does. */
  let seen: { text: string; whole: boolean } | undefined
  let working = true

  function tellOnce(message: string): void {
    if (!told.has(message)) tell?.(message)
    told.add(message)
  }

  /** An unreadable save stays in place until a write, so a note keeps later visits from telling again. */
  function report(fault: 'damaged' | 'newer', text: string): void {
    const note = String(digestText(text))
    if (!tell || localStorage.getItem(`${key}:reported`) === note) return
    tellOnce(MESSAGES[fault])
    try {
      localStorage.setItem(`${key}:reported`, note)
    } catch {
      // Storage that is too full for the note may still hold a save to read.
    }
  }

  function withStorage(use: () => void): void {
    try {
      if (working) use()
    } catch {
      working = false
      tellOnce(MESSAGES.refused)
    }
  }

  function load(): void {
    const text = localStorage.getItem(key)
    if (text === seen?.text) return
    seen = undefined
    if (text === null) return
    const reading = parse(format, text)
    if (typeof reading === 'string') report(reading, text)
    else current = reading.data
    if (reading === 'newer') {
      // It stays where the newer version looks for it, and this version keeps a save of its own.
      key = `${key}:v${format.migrations.length + 1}`
      load()
    } else {
      seen = { text, whole: reading !== 'damaged' && reading.whole }
    }
  }

  function write(text: string): void {
    if (seen && !seen.whole) setAside(key, seen.text)
    localStorage.setItem(key, text)
    localStorage.removeItem(`${key}:reported`)
    seen = { text, whole: true }
  }

  withStorage(load)
  return {
    get current() {
      return current
    },
    read() {
      withStorage(load)
      return current
    },
    update(change) {
      withStorage(load)
      const changed = structuredClone(current)
      change(changed)
      const text = serialise(format, changed)
      current = changed
      withStorage(() => write(text))
    },
  }
}
