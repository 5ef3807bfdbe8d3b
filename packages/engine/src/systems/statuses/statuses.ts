import type { Component } from '../../ecs/component.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { isAlive } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { TICKS_PER_SECOND, toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import type { Entity } from '../../schema/entity.ts'
import { show, suggest } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'

/** A status as the engine holds it. */
export interface StatusKind {
  /** Seconds; 0 lasts until it is cleared. */
  readonly duration: number
  readonly stack: 'refresh' | 'extend' | 'ignore'
  /** The most seconds that extending can reach; 0 for no limit. */
  readonly limit: number
  /** Its own name and the tags that it gives. */
  readonly answersTo: ReadonlySet<string>
  /** The prefabs and tags that it acts on while the run holds it. */
  readonly affects: readonly string[]
  readonly factors: ReadonlyMap<Component, Readonly<Record<string, number>>>
  readonly multiplyScore: number
  readonly keep: boolean
}

/** In place of an entity: the run itself holds the status. */
export const THE_RUN = 0 as Entity

const ENDLESS = -1

/** The statuses in force, oldest first. */
export const ActiveStatuses = defineResource(
  'activeStatuses',
  {
    list: field.list(
      field.record({ status: field.name('status'), holder: field.entity(), ticks: field.int() }),
    ),
  },
  { scope: 'run' },
)

type StatusEvent = { status: string } & Partial<Subject>

/** A status came into force. It has no entity when the run holds it. */
export const StatusBegan = defineEvent('statusBegin')<StatusEvent>()

/** A status ran out or was cleared. */
export const StatusEnded = defineEvent('statusEnd')<StatusEvent>()

export function kindOf(world: World, status: string): StatusKind {
  const kinds = world.blueprint.tables.get(ActiveStatuses) as ReadonlyMap<string, StatusKind>
  const kind = kinds.get(status)
  if (kind) return kind
  throw new Error(`There is no status ${show(status)}. ${suggest(status, [...kinds.keys()])}`)
}

function describe(world: World, status: string, holder: Entity): StatusEvent {
  return holder === THE_RUN ? { status } : { status, ...subject(world, holder) }
}

function indexOfActive(world: World, status: string, holder: Entity): number {
  kindOf(world, status)
  const { list } = resource(world, ActiveStatuses)
  return list.findIndex((each) => each.status === status && each.holder === holder)
}

/** Gives a status to an entity or, with none, to the run. `seconds` stands in for its duration. */
export function applyStatus(
  world: World,
  status: string,
  holder: Entity = THE_RUN,
  seconds = 0,
): void {
  const { duration, stack, limit } = kindOf(world, status)
  const { list } = resource(world, ActiveStatuses)
  const active = list[indexOfActive(world, status, holder)]
  const ticks = toTicks(seconds || duration) || ENDLESS
  if (!active) {
    emit(world, StatusBegan, describe(world, status, holder))
    list.push({ status, holder, ticks })
  } else if (stack === 'refresh') {
    active.ticks = ticks
  } else if (stack === 'extend' && ticks !== ENDLESS) {
    active.ticks = Math.min(active.ticks + ticks, toTicks(limit) || Infinity)
  }
}

/** Ends a status early. */
export function clearStatus(world: World, status: string, holder: Entity = THE_RUN): void {
  const index = indexOfActive(world, status, holder)
  if (index < 0) return
  resource(world, ActiveStatuses).list.splice(index, 1)
  if (holder !== THE_RUN && !isAlive(world, holder)) return
  emit(world, StatusEnded, describe(world, status, holder))
}

/** The seconds left of a status: 0 if it is not in force, Infinity if it has no duration. */
export function statusTime(world: World, status: string, holder: Entity = THE_RUN): number {
  const active = resource(world, ActiveStatuses).list[indexOfActive(world, status, holder)]
  if (!active) return 0
  return active.ticks === ENDLESS ? Infinity : active.ticks / TICKS_PER_SECOND
}

/** Whether an entity or, with none, the run holds a status. */
export function hasStatus(world: World, status: string, holder: Entity = THE_RUN): boolean {
  return indexOfActive(world, status, holder) >= 0
}

/** Ends the statuses that the run holds for one level only. */
export function dropLevelStatuses(world: World): void {
  for (const { status, holder } of [...resource(world, ActiveStatuses).list]) {
    if (holder === THE_RUN && !kindOf(world, status).keep) clearStatus(world, status)
  }
}

/** The system: counts statuses down, and drops those of removed entities. */
export function statuses(world: World): void {
  const { list } = resource(world, ActiveStatuses)
  if (list.length === 0) return
  for (const active of [...list]) {
    if (active.ticks > 0) active.ticks--
    const orphaned = active.holder !== THE_RUN && !isAlive(world, active.holder)
    if (active.ticks === 0 || orphaned) clearStatus(world, active.status, active.holder)
  }
}
