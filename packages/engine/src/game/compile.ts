// Turns a definition into the blueprint that its worlds share.
import type * as z from 'zod/mini'
import type { Component } from '../ecs/component.ts'
import { partSchemas } from '../ecs/parts.ts'
import type { Blueprint } from '../ecs/world.ts'
import { digestText } from '../math/hash.ts'
import {
  extendPath,
  type Fault,
  findFaults,
  isRecord,
  MOST_FAULTS,
  objectSchema,
  refuse,
} from '../schema/faults.ts'
import { completeFields, givenFields, type Row } from '../schema/shape.ts'
import { Touching } from '../systems/collision/contacts/contacts.ts'
import { SPAWNER_FIELDS } from '../systems/spawning/spawners.ts'
import { ActiveStatuses, type StatusKind } from '../systems/statuses/statuses.ts'
import { BOOKKEEPING, BUILT_IN, PHASES } from './built-ins.ts'
import { type Declarations, declare, listOf, recordOf } from './declarations.ts'
import type { GameData, Level, Rule, Status } from './definition.ts'
import { type LevelPlan, LevelPlans, type StartingRows } from './levels.ts'
import type { MechanicParts } from './mechanic.ts'
import { type PlacedEntity, readPlacements, readPrefabs } from './prefabs.ts'
import { finishTick, type ReadyRule } from './rules.ts'
import { definitionSchema, levelSchema, prefabSchema, statusSchema } from './schema.ts'

/** A definition, checked and made ready to run. */
export interface Compiled {
  readonly blueprint: Blueprint
  readonly declared: Declarations
  readonly levels: readonly LevelPlan[]
  readonly startingValues: StartingRows
}

function readRules(declared: Declarations, rules: readonly Rule[] = []): ReadyRule[] {
  return rules.map((rule) => ({
    ...copyData({ on: rule.on, if: rule.if, unless: rule.unless }),
    steps: rule.do.flatMap((call) =>
      Object.entries(call).flatMap(([name, input]) => {
        const effect = declared.effects.get(name)
        return effect && input !== undefined
          ? [{ effect, values: completeFields(effect, input) }]
          : []
      }),
    ),
  }))
}

/** A game must not change if its author later changes the object that it was defined from. */
function copyData<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data))
}

function readStartingValues({ resources }: Declarations, data: Row): StartingRows {
  const given = [...resources.values()].filter((each) => data[each.name] !== undefined)
  return new Map(given.map((each) => [each, givenFields(each, data[each.name])]))
}

function readStatus(declared: Declarations, name: string, status: Status & Row): StatusKind {
  const factors = new Map<Component, Record<string, number>>()
  for (const [key, input] of Object.entries(status.multiply ?? {})) {
    const component = declared.components.get(key)
    if (component && input !== undefined) {
      factors.set(component, givenFields(component, input) as Record<string, number>)
    }
  }
  return {
    duration: status.duration ?? 0,
    stack: status.stack ?? 'refresh',
    limit: status.limit ?? 0,
    answersTo: new Set([name, ...listOf(status.tags).map(String)]),
    affects: [status.affects ?? []].flat(),
    factors,
    multiplyScore: status.multiplyScore ?? 1,
    keep: status.keep ?? false,
  }
}

function readLevel(
  declared: Declarations,
  game: GameData,
  level: Level,
  place: PlacedEntity[],
): LevelPlan {
  const own = readStartingValues(declared, level)
  // A level's resources start from the game's values each time. A run's take them only once.
  for (const [each, row] of readStartingValues(declared, game)) {
    if (each.scope === 'level') own.set(each, { ...row, ...own.get(each) })
  }
  return {
    name: level.name ?? '',
    place,
    spawners: (level.spawners ?? []).map((each) =>
      completeFields({ fields: SPAWNER_FIELDS }, each),
    ),
    rules: readRules(declared, [...(game.rules ?? []), ...(level.rules ?? [])]),
    sharedRules: game.rules?.length ?? 0,
    startingValues: own,
  }
}

/** A digest of all the data, whatever the order of its keys. Code is not part of it. */
function fingerprintOf(definition: Row, declared: Declarations): number {
  const { systems: _systems, mechanics: _mechanics, ...data } = definition
  const layout = [...declared.components.values(), ...declared.resources.values(), ...BOOKKEEPING]
  // Keys and labels do not change a run.
  const whole = { ...data, actions: declared.names.action, layout }
  return digestText(
    JSON.stringify(whole, (_key, value) =>
      isRecord(value)
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
        : value,
    ),
  )
}

/** Gives a fault in a level from a file that file's name in place of the level's number. */
function inFile({ path, message }: Fault, { levels }: Row): Fault {
  const named = path.replace(/^levels\[(\d+)\]\.?/, (start, index) => {
    const { file } = recordOf(listOf(levels)[index])
    return file ? `${file}: ` : start
  })
  return { path: named, message }
}

/** Checks each entry of a table. zod's own would pass over one that is named `__proto__`. */
function checkTable(schema: z.ZodMiniType, definition: Row, key: string, faults: Fault[]): void {
  for (const [name, entry] of Object.entries(recordOf(definition[key]))) {
    if (faults.length > MOST_FAULTS) return
    faults.push(...findFaults(schema, entry, extendPath(key, name)))
  }
}

/** Checks a definition, reporting all its faults at once, and compiles it. */
export function compile(input: unknown, check = true): Compiled {
  const definition = recordOf(input)
  const faults: Fault[] = []
  const declared = declare(definition, faults)
  if (check) faults.push(...findFaults(definitionSchema(declared), input))
  checkTable(prefabSchema(declared), definition, 'prefabs', faults)
  checkTable(statusSchema(declared), definition, 'statuses', faults)
  const reading = { declared, faults }
  const prefabs = readPrefabs(reading, recordOf(definition.prefabs))
  const placed = listOf(definition.levels).map((level, index) =>
    readPlacements(reading, prefabs, recordOf(level).place, `levels[${index}].place`),
  )
  refuse(
    typeof definition.id === 'string' ? `The game "${definition.id}"` : 'The game',
    faults.map((fault) => inFile(fault, definition)),
  )

  const game = definition as GameData
  const levels = (game.levels?.length ? game.levels : [{}]).map((level, index) =>
    readLevel(declared, game, level, placed[index] ?? []),
  )
  const statuses = Object.entries(recordOf(definition.statuses)).map(
    ([name, status]) => [name, readStatus(declared, name, recordOf(status))] as const,
  )
  const owners = [BUILT_IN, ...listOf(definition.mechanics), game] as MechanicParts[]
  const systems = PHASES.flatMap((phase) => owners.flatMap((each) => each.systems?.[phase] ?? []))
  const blueprint: Blueprint = {
    id: game.id,
    fingerprint: fingerprintOf(definition, declared),
    names: declared.names,
    components: declared.components,
    resources: [...BOOKKEEPING, ...declared.resources.values()],
    states: [Touching],
    prefabs,
    partsSchema: objectSchema(partSchemas(declared.components.values(), declared.names)),
    systems: [...systems, finishTick],
    tables: new Map<object, unknown>([
      [ActiveStatuses, new Map(statuses)],
      [LevelPlans, levels],
    ]),
  }
  return { blueprint, declared, levels, startingValues: readStartingValues(declared, game) }
}

/** Throws unless each of some levels, by the name of its file, would be sound in a game. */
export function checkLevelFiles(compiled: Compiled, levels: ReadonlyMap<string, unknown>): void {
  const { declared, blueprint } = compiled
  const schema = levelSchema(declared)
  const all = [...levels].flatMap(([file, level]) => {
    const faults = findFaults(schema, level)
    readPlacements({ declared, faults }, blueprint.prefabs, recordOf(level).place, 'place')
    return faults.map(({ path, message }) => ({ path: path ? `${file}: ${path}` : file, message }))
  })
  refuse('The list of levels', all)
}
