import { makeRoom } from '../ecs/capacity.ts'
import { borrowColumns } from '../ecs/columns.ts'
import { defineComponent } from '../ecs/component.ts'
import { Origin, Position } from '../ecs/core.ts'
import { withholdEvents } from '../ecs/event-log.ts'
import { defineEvent, emit } from '../ecs/events.ts'
import { entityAt, slotBits } from '../ecs/handle.ts'
import { writePart } from '../ecs/parts.ts'
import { query } from '../ecs/query.ts'
import { resource, rowsOf } from '../ecs/resource.ts'
import { despawn, prefabOf, spawnParts } from '../ecs/spawn.ts'
import type { World } from '../ecs/world.ts'
import type { Entity } from '../schema/entity.ts'
import { quote, refuseName } from '../schema/faults.ts'
import { field } from '../schema/field.ts'
import { IS_PRODUCTION } from '../schema/production.ts'
import { completeFields, givenFields } from '../schema/shape.ts'
import { currentLevel, type Plan, planOf, type StartingRows } from './plan.ts'
import { Owner, ownerOf } from './players.ts'
import type { PlacedEntity } from './prefabs.ts'
import { Run, runOf } from './run.ts'

/** Marks an entity that belongs to the run, and so outlives a change of level. */
export const Keep = defineComponent('keep', { kept: field.boolean(true) }, { shorthand: 'kept' })

/** The run moved to a level. It comes at the very end of a tick. */
export const LevelBegan = defineEvent('level')<{ level: number }>({ subjects: false })

/** How many levels the game has. One with none written has a single empty one. */
export function levelCount(world: World): number {
  return planOf(world).levels.length
}

/** A level's number, from that number or from its name. */
export function levelNumber({ levels, names }: Plan, level: number | string): number {
  if (typeof level === 'string') {
    return names.level.includes(level)
      ? levels.findIndex(({ name }) => name === level)
      : refuseName('one level named', level, names.level)
  }
  if (typeof level === 'number' && levels[level]) return level
  const range = IS_PRODUCTION ? '' : ` They go from 0 to ${levels.length - 1}.`
  throw new Error(`There is no level ${quote(level)}.${range}`)
}

/** Moves the run to a level, by name or counted from 0, when this tick ends. */
export function goToLevel(world: World, level: number | string): void {
  resource(world, Run).nextLevel = levelNumber(planOf(world), level)
}

export function applyStartingValues(world: World, rows: StartingRows): void {
  // Completing them again makes copies, so that no world shares a list with the definition.
  for (const [each, row] of rows)
    for (const values of rowsOf(world, each)) Object.assign(values, givenFields(each, row))
}

function leaveLevel(world: World): void {
  const { kept } = borrowColumns(world, Keep)
  for (const slot of query(world, [Position]))
    if (!kept[slot]) despawn(world, entityAt(world, slot))
  for (const mechanic of planOf(world).declared.mechanics) mechanic.leaveLevel?.(world)
  for (const [each, rows] of world.resources) {
    if (each.scope === 'level')
      for (const values of rows) Object.assign(values, completeFields(each, {}))
  }
}

/** The entities that are left from the last level, by prefab. */
function keptByPrefab(world: World): Map<string, Entity[]> {
  const kept = new Map<string, Entity[]>()
  for (const slot of query(world, [Keep])) {
    const entity = entityAt(world, slot)
    const prefab = prefabOf(world, entity)
    if (!kept.get(prefab)?.push(entity)) kept.set(prefab, [entity])
  }
  return kept
}

function placeEntities(world: World, placements: readonly PlacedEntity[]): void {
  const kept = keptByPrefab(world)
  makeRoom(world, placements.length)
  for (const { prefab, parts } of placements) {
    const owner = parts.has(Owner) ? ((parts.get(Owner)?.index ?? 0) as number) : undefined
    if (owner !== undefined && !runOf(world).players.includes(owner)) continue
    const waiting = (prefab && parts.has(Keep) && kept.get(prefab)) || []
    const index = waiting.findIndex((each) => owner === undefined || ownerOf(world, each) === owner)
    if (index < 0) spawnParts(world, prefab, parts)
    else moveIn(world, waiting.splice(index, 1)[0], parts)
  }
}

function enterLevel(world: World): void {
  const run = resource(world, Run)
  run.level = run.nextLevel
  run.nextLevel = -1
  run.levelTick = 0
  run.levelsBegun++
  const level = currentLevel(world)
  applyStartingValues(world, level.startingValues)
  placeEntities(world, level.place)
  for (const mechanic of planOf(world).declared.mechanics) mechanic.enterLevel?.(world)
  emit(world, LevelBegan, { level: run.level })
}

/** A kept entity takes the place of its prefab's placement, so every level can also be played alone. */
function moveIn(world: World, entity: Entity, parts: PlacedEntity['parts']): void {
  const place = completeFields(Position, parts.get(Position))
  for (const each of [Position, Origin]) writePart(world, slotBits(entity), each, place)
}

/** Makes the change of level that was asked for, if any. */
export function changeLevel(world: World): void {
  const { nextLevel, outcome, levelsBegun } = resource(world, Run)
  if (nextLevel < 0 || outcome !== 'playing') return
  const before = world.log.backlog.length
  if (levelsBegun > 0) leaveLevel(world)
  // Clearing a level away is no part of play, so no rule or system answers it.
  withholdEvents(world, before)
  enterLevel(world)
}
