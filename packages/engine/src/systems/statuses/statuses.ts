import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { isAlive } from '../../ecs/handle.ts'
import { stateOf } from '../../ecs/private-state.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { TICKS_PER_SECOND, toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { type Cause, defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote, refuseName } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import type { NameTypes } from '../../schema/field-types.ts'
import type { Name } from '../../schema/names.ts'
import { IS_PRODUCTION } from '../../schema/production.ts'
import { checkStatusRules } from './check.ts'
import { type Held, Statuses, statusTagger, THE_RUN } from './holders.ts'
import { StatusKinds } from './kinds.ts'

type StatusEvent = { status: string } & Partial<Subject>

/** A status came into force. It has no entity when the run holds it. */
export const StatusBegan = defineEvent('statusBegin')<StatusEvent>({ topic: 'status' })

/** A status ran out or was cleared. */
export const StatusEnded = defineEvent('statusEnd')<StatusEvent>({ topic: 'status' })

function heldOf(world: World, status: string): Held {
  const held = stateOf(world, Statuses).get(status)
  if (held) return held
  return refuseName('status', status, namesOf(world, 'status'))
}

function describe(world: World, status: string, holder: Entity): StatusEvent {
  return holder === THE_RUN ? { status } : { status, ...subject(world, holder) }
}

/** Gives a status to an entity or, with none, to the run. `seconds` stands in for its duration. */
export function applyStatus(
  world: World,
  status: string,
  holder: Entity = THE_RUN,
  seconds = 0,
): void {
  if (!(seconds >= 0)) throw new Error(`A status cannot last ${quote(seconds)} seconds.`)
  const { holders, settings } = heldOf(world, status)
  const left = holders.get(holder)
  const ticks = toTicks(seconds || settings.duration)
  if (left === undefined) emit(world, StatusBegan, describe(world, status, holder))
  if (left === undefined || settings.stack === 'refresh') holders.set(holder, ticks)
  else if (settings.stack === 'extend') {
    // The limit stops it from growing, and never cuts it short.
    holders.set(holder, Math.max(left, Math.min(left + ticks, toTicks(settings.limit))))
  }
}

/** Ends a status early. */
export function clearStatus(world: World, status: string, holder: Entity = THE_RUN): void {
  if (!heldOf(world, status).holders.delete(holder)) return
  if (holder !== THE_RUN && !isAlive(world, holder)) return
  emit(world, StatusEnded, describe(world, status, holder))
}

/** The seconds left of a status: 0 if it is not in force, Infinity if it has no duration. */
export function statusTime<V extends NameTypes, Given extends string>(
  world: World<V>,
  status: Name<V['status'], Given>,
  holder: Entity = THE_RUN,
): number {
  return (heldOf(world, status).holders.get(holder) ?? 0) / TICKS_PER_SECOND
}

/** Whether an entity or, with none, the run holds a status. */
export function hasStatus<V extends NameTypes, Given extends string>(
  world: World<V>,
  status: Name<V['status'], Given>,
  holder: Entity = THE_RUN,
): boolean {
  return heldOf(world, status).holders.has(holder)
}

/** The product of the `multiplyScore` of every status in force, less those that other players' entities hold. */
export function statusScoreFactor(world: World, player = 0): number {
  let product = 1
  for (const { settings, holders } of stateOf(world, Statuses).values()) {
    if (settings.multiplyScore === 1) continue
    for (const holder of holders.keys())
      if ((ownerOf(world, holder) ?? player) === player) product *= settings.multiplyScore
  }
  return product
}

/** Ends the statuses that the run holds for one level only. */
function dropLevelStatuses(world: World): void {
  for (const { name, settings } of stateOf(world, Statuses).values()) {
    if (!settings.keep) clearStatus(world, name)
  }
}

/** The system: counts statuses down, and drops those of removed entities. */
export function statuses(world: World): void {
  for (const { name, holders } of stateOf(world, Statuses).values()) {
    for (const [holder, ticks] of holders) {
      const isOrphaned = holder !== THE_RUN && !isAlive(world, holder)
      if (ticks > 1 && !isOrphaned) holders.set(holder, ticks - 1)
      else clearStatus(world, name, holder)
    }
  }
}

const statusName = field.required(field.name('status'))

function recipientsOf(cause: Cause, name: string): Entity[] {
  return name ? cause.entities(name) : [THE_RUN]
}

const Apply = defineEffect(
  'apply',
  { status: statusName, to: field.name('target'), seconds: field.float(0, { above: 0 }) },
  {
    shorthand: 'status',
    run(world, values, cause) {
      for (const holder of recipientsOf(cause, values.to))
        applyStatus(world, values.status, holder, values.seconds)
    },
  },
)

const Clear = defineEffect(
  'clear',
  { status: statusName, from: field.name('target') },
  {
    shorthand: 'status',
    run(world, values, cause) {
      for (const holder of recipientsOf(cause, values.from))
        clearStatus(world, values.status, holder)
    },
  },
)

export const statusesMechanic = defineMechanic({
  name: 'statuses',
  events: [StatusBegan, StatusEnded],
  effects: [Apply, Clear],
  sections: [StatusKinds],
  state: [Statuses],
  tagger: statusTagger,
  systems: { react: [statuses] },
  leaveLevel: dropLevelStatuses,
  ...(!IS_PRODUCTION && { check: checkStatusRules }),
})
