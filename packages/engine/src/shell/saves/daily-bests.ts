// The best of each day's run. Its format is a promise, and the arcade's front page reads it too.
import { entriesSchema } from '../../schema/checks.ts'
import type { RecordRule } from '../shell.ts'
import { finiteSchema, parserOf } from './parser.ts'
import { isLowestBest } from './ranking.ts'
import { openStore, type Store } from './store.ts'

export interface DailyBests {
  /** By the UTC date, such as `2026-12-31`. */
  bests: Record<string, number>
}

const MOST_DAYS = 31

const schema = parserOf<DailyBests>({ bests: entriesSchema(finiteSchema) })

/** The lowest scores have a store of their own, so that a change of rule mixes none up. */
export function openDailyBests(id: string, record: RecordRule | undefined): Store<DailyBests> {
  const fresh = (): DailyBests => ({ bests: {} })
  const key = `orrery:${id}:daily${isLowestBest(record) ? ':lowest' : ''}`
  return openStore({ key, schema, fresh, migrations: [] })
}

export function daysBetween(one: string, other: string): number {
  return Math.abs(Date.parse(one) - Date.parse(other)) / 86_400_000
}

/** Keeps a score as a day's best. The days furthest from it go, even if a wrong clock put them ahead. */
export function keepDailyBest(store: Store<DailyBests>, day: string, score: number): void {
  store.update((data) => {
    const all = { ...data.bests, [day]: score }
    const nearest = Object.entries(all).sort(
      ([a], [b]) => daysBetween(a, day) - daysBetween(b, day),
    )
    data.bests = Object.fromEntries(nearest.slice(0, MOST_DAYS))
  })
}
