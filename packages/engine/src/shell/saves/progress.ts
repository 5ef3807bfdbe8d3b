// What a player's save holds. Its format is a promise: change it only with a migration.
import {
  booleanSchema,
  entriesSchema,
  listSchema,
  nameSchema,
  textSchema,
} from '../../schema/checks.ts'
import { numberSchema } from '../../schema/column-fields.ts'
import { either, optional } from '../../schema/schema.ts'
import type { RunSetup } from '../../systems/defaults.ts'
import type { Shell } from '../shell.ts'
import { finiteSchema, parserOf, storedEntries, storedObject, wholeSchema } from './parser.ts'
import { isLowestBest } from './ranking.ts'
import { openStore, type Store } from './store.ts'

/** The best that has been done from one starting level, with one set of options. */
export interface Result {
  /** The highest score. It is 0 in a game that has only ever kept the lowest. */
  best: number
  /** The lowest score of a win, where that is the record. It is apart, so a change of rule mixes none up. */
  lowest?: number
  won: boolean
  stars: number
}

/** A player's save for one game. */
export interface Progress {
  /** Volumes, from 0 to 1. */
  music: number
  effects: number
  motion: 'system' | 'reduced' | 'full'
  /** The keys of the actions that were rebound. Those for half of the keyboard are named like `left:fire`. */
  keys: Record<string, readonly string[]>
  options: Record<string, string | number | boolean>
  badges: string[]
  /** The furthest level that may be started, from 0. */
  reached: number
  results: Record<string, Result>
}

const volume = numberSchema({ min: 0, max: 1 })
const text = textSchema('a text')
const schema = parserOf<Progress>({
  music: volume,
  effects: volume,
  motion: nameSchema('a kind of motion', ['system', 'reduced', 'full']),
  keys: entriesSchema(listSchema(text)),
  options: entriesSchema(either(text, either(finiteSchema, booleanSchema))),
  badges: listSchema(text),
  reached: numberSchema({ min: 0, max: Number.MAX_SAFE_INTEGER }, true),
  results: storedEntries(
    storedObject({
      best: finiteSchema,
      lowest: optional(finiteSchema),
      won: booleanSchema,
      stars: wholeSchema,
    }),
  ),
})

function fresh(): Progress {
  return {
    music: 0.8,
    effects: 0.9,
    motion: 'system',
    keys: {},
    options: {},
    badges: [],
    reached: 0,
    results: {},
  }
}

/** Opens the save of the game with this id. */
export function openProgress(id: string, tell?: (message: string) => void): Store<Progress> {
  return openStore<Progress>({ key: `orrery:${id}`, schema, fresh, migrations: [] }, tell)
}

/** The options that the player has picked, or else each choice's first. */
export function chosenOptions(shell: Shell, progress: Progress): Progress['options'] {
  const picked = (shell.choices ?? []).map(({ option, values }) => {
    const saved = values.find(
      ({ value, locked }) => value === progress.options[option] && !locked?.(progress),
    )
    return [option, (saved ?? values[0]).value]
  })
  return Object.fromEntries(picked)
}

/**
 * Where a run's result is kept, such as `0`, `0 mode=lines` or, for two players, `0 2p`. Defaults are
 * left out, so that adding a choice to a game loses no result. Undefined if the run sets no record.
 */
export function resultKey(
  shell: Shell,
  { level = 0, players = 1, options = {} }: RunSetup,
): string | undefined {
  const parts = players > 1 ? [`${players}p`] : []
  for (const { option, values } of shell.choices ?? []) {
    const index = values.findIndex(({ value }) => value === options[option])
    if (values[index]?.ranked === false) return undefined
    if (index > 0) parts.push(`${option}=${values[index].value}`)
  }
  return [level, ...parts.sort()].join(' ')
}

/** The best score of a result, by a game's rule. */
export function bestOf({ record }: Shell, result: Result | undefined): number | undefined {
  return isLowestBest(record) ? result?.lowest : result?.best
}

/**
 * The best score with a run's options, from its level. Among checkpoints the highest is that from any
 * level, but not the lowest, which the last would always have.
 */
export function bestScore(
  shell: Shell,
  { results }: Progress,
  setup: RunSetup,
): number | undefined {
  const key = resultKey(shell, setup)
  if (key === undefined) return undefined
  if (shell.levels !== 'checkpoints' || isLowestBest(shell.record))
    return bestOf(shell, results[key])
  const optionsIn = (each: string): string => each.replace(/^\d+/, '')
  const bests = Object.entries(results)
    .filter(([each]) => optionsIn(each) === optionsIn(key))
    .map(([, { best }]) => best)
  return bests.length > 0 ? Math.max(...bests) : undefined
}
