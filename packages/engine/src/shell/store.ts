import * as z from 'zod/mini'
import { isRecord } from '../world/faults.ts'

/** A stored format. */
export interface StoreFormat<Data> {
  readonly key: string
  readonly schema: z.ZodMiniType<Data>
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
  /** Reads it afresh, changes it in place and writes it. */
  update(change: (data: Data) => void): void
}

type Reading<Data> = { readonly data: Data } | 'damaged' | 'newer'

function parse<Data>({ schema, migrations }: StoreFormat<Data>, text: string): Reading<Data> {
  try {
    const stored: unknown = JSON.parse(text)
    if (!isRecord(stored) || !Number.isInteger(stored.version) || Number(stored.version) < 1)
      return 'damaged'
    if (Number(stored.version) > migrations.length + 1) return 'newer'
    const migrated = migrations
      .slice(Number(stored.version) - 1)
      .reduce((data, migrate) => migrate(data), stored.data)
    return { data: z.parse(schema, migrated) }
  } catch {
    return 'damaged'
  }
}

/** Opens a store. `tell` is given what the player should know, each message once. */
export function openStore<Data>(
  format: StoreFormat<Data>,
  tell: (message: string) => void,
): Store<Data> {
  const version = format.migrations.length + 1
  const told = new Set<string>()
  let key = format.key
  let current = format.fresh()
  let working = true

  function tellOnce(message: string): void {
    if (!told.has(message)) tell(message)
    told.add(message)
  }

  function withStorage(use: () => void): void {
    try {
      if (working) use()
    } catch {
      working = false
      tellOnce('This browser is not storing anything, so your progress will not be saved.')
    }
  }

  function load(): void {
    const text = localStorage.getItem(key)
    const reading = text === null ? { data: format.fresh() } : parse(format, text)
    if (reading === 'newer') {
      // It stays where the newer version looks for it, and this version keeps a save of its own.
      key = `${key}:v${version}`
      tellOnce('Your save is from a newer version of this game. It has been set aside, unchanged.')
      load()
    } else if (reading === 'damaged') {
      let copy = 1
      while (localStorage.getItem(`${key}:damaged:${copy}`) !== null) copy++
      localStorage.setItem(`${key}:damaged:${copy}`, text ?? '')
      localStorage.removeItem(key)
      tellOnce('Your save could not be read. It has been set aside, and a new one begun.')
    } else if (text !== null) {
      current = reading.data
    }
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
      change(current)
      withStorage(() => localStorage.setItem(key, JSON.stringify({ version, data: current })))
    },
  }
}
