import { borrowColumns } from '../../ecs/columns.ts'
import { Origin } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { slotOf } from '../../ecs/handle.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { teleport } from '../../ecs/teleport.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { holdersOf, playersNamed, WHO } from '../../game/players.ts'
import { endRun } from '../../game/run.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'

/** A player's lives. */
export const Lives = defineResource(
  'lives',
  {
    count: field.int(1, { min: 1 }),
    /** Seconds after a loss in which no further life is lost. */
    safeTime: field.float(1, { min: 0 }),
    safeTicks: field.int(0, { min: 0 }),
  },
  { scope: 'run', shorthand: 'count', perPlayer: true },
)

type LivesChange = { lives: number; player: number | undefined }

/** One or more lives were lost. */
export const LifeLost = defineEvent('lifeLost')<LivesChange>({ subjects: false })

/** One or more lives were gained. */
export const LifeGained = defineEvent('lifeGained')<LivesChange>({ subjects: false })

/** An entity was put back at its start. The event has the place that it left. */
export const Respawned = defineEvent('respawn')<Subject>()

/** Whether the safe time after a loss is running. */
export function isSafe(world: World, player?: number): boolean {
  return resource(world, Lives, player).safeTicks > 0
}

/** Adds lives or, in the negative, takes them. A loss in the safe time is ignored. */
export function addLives(world: World, change: number, player?: number): void {
  if (!Number.isInteger(change))
    throw new Error(`Lives change by a whole number, not ${quote(change)}.`)
  const state = resource(world, Lives, player)
  if (change === 0 || (change < 0 && isSafe(world, player))) return
  state.count = Math.max(0, state.count + change)
  if (change < 0) state.safeTicks = toTicks(state.safeTime)
  emit(world, change < 0 ? LifeLost : LifeGained, { lives: state.count, player })
}

/** Teleports an entity to where it was spawned, with the velocity that it had then. */
export function respawn(world: World, entity: Entity): void {
  const { x, y, velocityX, velocityY } = borrowColumns(world, Origin)
  const slot = slotOf(world, entity)
  emit(world, Respawned, subject(world, entity))
  teleport(world, entity, { x: x[slot], y: y[slot] }, { x: velocityX[slot], y: velocityY[slot] })
}

/**
 * The system: counts the safe time down, and loses the run when no life is left. It runs after the
 * rules, so a win in the same tick as the last life stands.
 */
export function lives(world: World): void {
  const players = holdersOf(world, Lives)
  for (let i = 0; i < players.length; i++) {
    const player = players[i]
    const state = resource(world, Lives, player)
    if (state.safeTicks > 0) state.safeTicks--
    if (state.count <= 0) endRun(world, 'lost', 'lives', player)
  }
}

const Respawn = defineEffect(
  'respawn',
  { target: field.required(field.name('target')) },
  {
    shorthand: 'target',
    run(world, values, cause) {
      for (const entity of cause.entities(values.target)) respawn(world, entity)
    },
  },
)

const AddLives = defineEffect(
  'lives',
  { change: field.required(field.int()), player: WHO },
  {
    shorthand: 'change',
    run(world, { change, player }, cause) {
      for (const each of playersNamed(world, player, cause, holdersOf(world, Lives)))
        addLives(world, change, each)
    },
  },
)

export const livesMechanic = defineMechanic({
  name: 'lives',
  resources: [Lives],
  events: [LifeLost, LifeGained, Respawned],
  effects: [Respawn, AddLives],
  systems: { cleanup: [lives] },
})
