// Turns a definition into the plan that its worlds share.

import type { Players } from '../ecs/world.ts'
import { type Fault, isRecord, listOf, quote, recordOf, refuse } from '../schema/faults.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { findFaults } from '../schema/schema.ts'
import { givenFields, type Row } from '../schema/shape.ts'
import { type Declarations, type Defaults, declare } from './declarations.ts'
import { definitionSchema, entitySchema, levelSchema } from './definition-schema.ts'
import { PHASES } from './mechanic.ts'
import { askMechanics } from './mechanic-checks.ts'
import type { LevelPlan, Plan, StartingRows } from './plan.ts'
import { type PlacedEntity, readPlacements, readPrefabs } from './prefabs.ts'
import { createRuleBook, readRules } from './rule-book.ts'
import type { Section } from './section.ts'
import { finishTick } from './step.ts'

function readStartingValues({ resources }: Declarations, data: Row): StartingRows {
  const given = [...resources.values()].filter((each) => data[each.name] !== undefined)
  return new Map(given.map((each) => [each, givenFields(each, data[each.name])]))
}

function readSections(
  declared: Declarations,
  data: Row,
  scope: Section['scope'],
): Plan['sections'] {
  const own = [...declared.sections].filter(([each]) => each.scope === scope)
  return new Map(own.map(([each, form]) => [each, form.complete(data[each.name] ?? form.default)]))
}

function readLevels(declared: Declarations, game: Row, placed: PlacedEntity[][]): LevelPlan[] {
  const sharedRules = readRules(declared, game.rules, 'game')
  const levels = placed.length > 0 ? listOf(game.levels).map(recordOf) : [{}]
  return levels.map((level, index) => {
    const startingValues = readStartingValues(declared, level)
    // A level's resources start from the game's values each time. A run's take them only once.
    for (const [each, row] of readStartingValues(declared, game)) {
      if (each.scope === 'level') startingValues.set(each, { ...row, ...startingValues.get(each) })
    }
    return {
      name: (level.name ?? '') as string,
      place: placed[index] ?? [],
      sections: readSections(declared, level, 'level'),
      rules: createRuleBook(declared, [
        ...sharedRules,
        ...readRules(declared, level.rules, 'level'),
      ]),
      startingValues,
    }
  })
}

/** The parts of a plan that follow from the mechanics alone. */
function combineMechanics({
  mechanics,
  components,
  resources,
}: Declarations): Pick<
  Plan,
  'components' | 'relations' | 'resources' | 'listed' | 'taggers' | 'systems'
> {
  const listed = [...new Set(mechanics.flatMap((each) => each.state ?? []))]
  const systems = PHASES.flatMap((phase) =>
    mechanics.flatMap((each) => each.systems?.[phase] ?? []),
  )
  return {
    components,
    relations: [...components.values()].filter((each) => each.links),
    resources: [...listed.filter((each) => each.kind === 'resource'), ...resources.values()],
    listed,
    taggers: mechanics.flatMap((each) => each.tagger ?? []),
    systems: [...systems, finishTick],
  }
}

/** Gives a fault the name of its level's file, or of its placement's source, in place of their numbers. */
function inFile({ path, message }: Fault, { levels }: Row): Fault {
  const named = path.replace(
    /^levels\[(\d+)\]\.?(place\[(\d+)\]\.?)?/,
    (start, level, rest = '', index) => {
      const { file, place } = recordOf(listOf(levels)[level])
      const { $source } = recordOf(listOf(place)[index])
      return $source ? `${$source}: ` : file ? `${file}: ${rest}` : start
    },
  )
  return { path: named, message }
}

/** A definition as its mechanics would have it, and what that declares. With no arena, it takes its first level's. */
function expand(written: Row, defaults: Defaults, faults: Fault[]): [Row, Declarations] {
  const declared = declare(written, defaults, faults)
  const game = declared.mechanics.reduce(
    (each, mechanic) => mechanic.expand?.(each, faults, declared) ?? each,
    written,
  )
  const { arena } = recordOf(listOf(game.levels)[0])
  return [{ arena, ...game }, game === written ? declared : declare(game, defaults, [])]
}

/** Checks a definition, reporting all its faults at once, and compiles it. */
export function compile(written: unknown, defaults: Defaults, check = true): Plan {
  const faults: Fault[] = []
  const [definition, declared] = expand(recordOf(written), defaults, faults)
  const subject =
    typeof definition.id === 'string' ? `The game ${quote(definition.id)}` : 'The game'
  if (check)
    faults.push(...findFaults(definitionSchema(declared), isRecord(written) ? definition : written))
  // Development goes on to find the faults that only merging shows, and reports all at once.
  if (IS_PRODUCTION) refuse(subject, faults)
  const reading = { declared, faults }
  const prefabs = readPrefabs(reading, recordOf(definition.prefabs))
  const placed = listOf(definition.levels).map((level, index) =>
    readPlacements(reading, prefabs, recordOf(level).place, `levels[${index}].place`),
  )
  refuse(subject, IS_PRODUCTION ? faults : faults.map((fault) => inFile(fault, definition)))
  const {
    min = 1,
    max = 1,
    share = [],
    together = false,
  } = recordOf(definition.players) as Partial<Players>
  const plan = {
    ...combineMechanics(declared),
    players: { min, max, share: [...share], together },
    id: definition.id as string,
    version: (definition.version ?? 1) as number,
    names: declared.names,
    declared,
    prefabs,
    partsSchema: entitySchema(declared),
    levels: readLevels(declared, definition, placed),
    sections: readSections(declared, definition, 'game'),
    startingValues: readStartingValues(declared, definition),
  }
  if (!IS_PRODUCTION) refuse(subject, askMechanics(plan, definition))
  return plan
}

/** Throws unless each of some levels, by the name of its file, would be sound in a game. */
export function checkLevelFiles(plan: Plan, levels: ReadonlyMap<string, unknown>): void {
  const { declared, prefabs } = plan
  const schema = levelSchema(declared)
  const all = [...levels].flatMap(([file, level]) => {
    const faults = findFaults(schema, level)
    readPlacements({ declared, faults }, prefabs, recordOf(level).place, 'place')
    return faults.map(({ path, message }) => ({ path: path ? `${file}: ${path}` : file, message }))
  })
  refuse('The list of levels', all)
}
