// The replays of a player's best runs. Its format is a promise: change it only with a migration.
import { booleanSchema, textSchema } from '../../schema/checks.ts'
import type { RecordRule } from '../shell.ts'
import { finiteSchema, parserOf, storedEntries, storedObject, wholeSchema } from './parser.ts'
import { isLowestBest } from './ranking.ts'
import { openStore, type Store } from './store.ts'

/** What decides a race. */
export interface Finish {
  readonly score: number
  readonly won: boolean
  readonly ticks: number
}

export interface KeptRun extends Finish {
  /** As in a link. */
  readonly replay: string
  /** Whether it was found not to play as recorded. Any run then takes its place. */
  readonly isStale: boolean
}

export interface Ghosts {
  /** By the key of the result in the save, or by `daily` and the date. */
  runs: Record<string, KeptRun>
}

export const DAILY_KEY = 'daily '

const run = storedObject({
  score: finiteSchema,
  won: booleanSchema,
  ticks: wholeSchema,
  replay: textSchema('a replay'),
  isStale: booleanSchema,
})
const schema = parserOf<Ghosts>({ runs: storedEntries(run) })

/** The runs with the lowest scores have a store of their own, so that a change of rule mixes none up. */
export function openGhosts(id: string, record: RecordRule | undefined): Store<Ghosts> {
  const fresh = (): Ghosts => ({ runs: {} })
  const key = `orrery:${id}:ghosts${isLowestBest(record) ? ':lowest' : ''}`
  return openStore({ key, schema, fresh, migrations: [] })
}
