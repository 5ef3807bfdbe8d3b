import { get, has, set } from '../ecs/access.ts'
import { defineComponent } from '../ecs/component.ts'
import { Origin, Position } from '../ecs/core.ts'
import { defineEvent, emit } from '../ecs/events.ts'
import { entityAt } from '../ecs/handle.ts'
import { query } from '../ecs/query.ts'
import { type Resource, resource } from '../ecs/resource.ts'
import { despawn, prefabOf, spawnParts } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import type { Entity } from '../schema/entity.ts'
import { show } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import { completeFields, givenFields, type Row } from '../schema/shape.ts'
import { addSpawner, type SpawnerSettings } from '../systems/spawning/spawners.ts'
import { dropLevelStatuses } from '../systems/statuses/statuses.ts'
import type { PlacedEntity } from './prefabs.ts'
import type { ReadyRule } from './rules.ts'
import { Run } from './run.ts'

/** The fields that a definition gives for each resource. */
export type StartingRows = Map<Resource, Row>

/** A level, checked and ready to start. */
export interface LevelPlan {
  readonly name: string
  readonly place: readonly PlacedEntity[]
  readonly spawners: readonly Row[]
  /** The game's rules, then the level's own. */
  readonly rules: readonly ReadyRule[]
  readonly sharedRules: number
  readonly startingValues: StartingRows
}

/** Marks an entity that belongs to the run, and so outlives a change of level. */
export const Keep = defineComponent('keep', { kept: field.boolean(true) }, { shorthand: 'kept' })

/** The key of the levels in a blueprint's tables. */
export const LevelPlans: object = {}

/** The run moved to a level. It comes at the very end of a tick. */
export const LevelBegan = defineEvent('level')<{ level: number }>()

function plansOf(world: World): readonly LevelPlan[] {
  return world.blueprint.tables.get(LevelPlans) as readonly LevelPlan[]
}

export function currentLevel(world: World): LevelPlan {
  return plansOf(world)[resource(world, Run).level]
}

/** How many levels the game has. One with none written has a single empty one. */
export function levelCount(world: World): number {
  return plansOf(world).length
}

/** Moves the run to a level, counted from 0, when this tick ends. */
export function goToLevel(world: World, level: number): void {
  if (typeof level !== 'number' || !plansOf(world)[level]) {
    throw new Error(`There is no level ${show(level)}. They go from 0 to ${levelCount(world) - 1}.`)
  }
  resource(world, Run).nextLevel = level
}

export function applyStartingValues(world: World, rows: StartingRows): void {
  // Completing them again makes copies, so that no world shares a list with the definition.
  for (const [each, row] of rows) Object.assign(resource(world, each), givenFields(each, row))
}

function leaveLevel(world: World): void {
  for (const slot of query(world, [Position])) {
    const entity = entityAt(world, slot)
    if (!has(world, entity, Keep) || !get(world, entity, Keep).kept) despawn(world, entity)
  }
  dropLevelStatuses(world)
  for (const [each, values] of world.resources) {
    if (each.scope === 'level') Object.assign(values, completeFields(each, {}))
  }
}

function enterLevel(world: World): void {
  const run = resource(world, Run)
  run.level = run.nextLevel
  run.nextLevel = -1
  run.levelTick = 0
  run.levelsBegun++
  const plan = currentLevel(world)
  const kept = Array.from(query(world, [Keep]), (slot) => entityAt(world, slot))
  applyStartingValues(world, plan.startingValues)
  for (const { prefab, parts } of plan.place) {
    const index =
      prefab && parts.get(Keep) ? kept.findIndex((each) => prefabOf(world, each) === prefab) : -1
    if (index >= 0) moveIn(world, kept.splice(index, 1)[0], parts)
    else spawnParts(world, prefab, parts)
  }
  for (const settings of plan.spawners) addSpawner(world, settings as SpawnerSettings)
  emit(world, LevelBegan, { level: run.level })
}

/** A kept entity takes the place of its prefab's placement, so every level can also be played alone. */
function moveIn(world: World, entity: Entity, parts: PlacedEntity['parts']): void {
  const place = { x: 0, y: 0, ...givenFields(Position, parts.get(Position) ?? {}) }
  set(world, entity, Position, place)
  set(world, entity, Origin, place)
}

/** Makes the change of level that was asked for, if any. */
export function changeLevel(world: World): void {
  const { nextLevel, outcome } = resource(world, Run)
  if (nextLevel < 0 || outcome !== 'playing') return
  leaveLevel(world)
  // Clearing a level away is no part of play, so no rule answers it.
  world.log.answered = world.log.entries.length
  enterLevel(world)
}
