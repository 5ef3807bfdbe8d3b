import { has } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { ownerOf } from '../../game/players.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { effective } from '../statuses/effective.ts'

/** Points that damage takes and repair gives back. */
export const Health = defineComponent(
  'health',
  {
    max: field.unscaled(field.required(field.float(1, { above: 0 }))),
    lost: field.unscaled(field.float(0, { min: 0 })),
    /** Seconds after a hit in which further hits do nothing. */
    safeTime: field.float(0, { min: 0 }),
    /** Multiplies all damage, so that a status can shield it. */
    vulnerability: field.float(1, { min: 0 }),
  },
  {
    shorthand: 'max',
    hidden: { safeTicks: field.int() },
    check: ({ max, lost }) => (lost > max ? 'more is lost than its max' : undefined),
  },
)

/** The player whose doing it was, if anyone's. Harm to what is nobody's is also that `player`'s in a rule. */
type Blame = { attacker: number | undefined; player: number | undefined }

/** An entity lost health. `gradual` marks one tick's share of a hazard. */
export const Damaged = defineEvent('damage')<
  Subject & Blame & { amount: number; cause: string; gradual: boolean }
>()

/** An entity got health back. */
export const Repaired = defineEvent('repair')<Subject & { amount: number }>()

/** An entity's health ran out. Rules say what becomes of it. */
export const Died = defineEvent('death')<Subject & Blame & { cause: string }>()

/** The health that an entity has left. */
export function healthOf(world: World, entity: Entity): number {
  const { max, lost } = borrowColumns(world, Health)
  return max[slotOf(world, entity)] - lost[slotOf(world, entity)]
}

/** Whether an entity's health has run out. It may still be there, as a wreck or while it falls. */
export function isDead(world: World, entity: Entity): boolean {
  return has(world, entity, Health) && healthOf(world, entity) === 0
}

function checkAmount(amount: number): void {
  if (typeof amount === 'number' && !Number.isNaN(amount)) return
  throw new Error(`Expected an amount of health, got ${quote(amount)}.`)
}

export function takeHealth(
  world: World,
  entity: Entity,
  wanted: number,
  cause: string,
  gradual: boolean,
  attacker: number | undefined,
): boolean {
  const slot = slotOf(world, entity)
  const { max, lost } = borrowColumns(world, Health)
  const left = healthOf(world, entity)
  const amount = Math.min(left, wanted * effective(world, Health).vulnerability[slot])
  if (amount <= 0) return false
  lost[slot] = amount === left ? max[slot] : lost[slot] + amount
  const player = ownerOf(world, entity) === undefined ? attacker : undefined
  emit(
    world,
    Damaged,
    Object.assign(subject(world, entity), { amount, cause, gradual, attacker, player }),
  )
  if (amount === left) emit(world, Died, { cause, attacker, player, ...subject(world, entity) })
  return true
}

/** Hits an entity, unless it is in its safe time. */
export function damage(
  world: World,
  entity: Entity,
  amount: number,
  cause = '',
  attacker?: number,
): void {
  checkAmount(amount)
  if (!has(world, entity, Health)) return
  const slot = slotOf(world, entity)
  const { safeTicks } = borrowColumns(world, Health)
  if (safeTicks[slot] === 0 && takeHealth(world, entity, amount, cause, false, attacker))
    safeTicks[slot] = toTicks(effective(world, Health).safeTime[slot])
}

/** Gives health back, up to the most. What has died stays dead until it is respawned. */
export function repair(world: World, entity: Entity, wanted: number): void {
  checkAmount(wanted)
  if (!has(world, entity, Health) || healthOf(world, entity) === 0) return
  const { lost } = borrowColumns(world, Health)
  const amount = Math.min(wanted, lost[slotOf(world, entity)])
  if (amount <= 0) return
  lost[slotOf(world, entity)] -= amount
  emit(world, Repaired, { ...subject(world, entity), amount })
}

const AMOUNT = {
  to: field.required(field.name('target')),
  amount: field.required(field.float(0, { min: 0 })),
}

export const Damage = defineEffect(
  'damage',
  { ...AMOUNT, cause: field.text() },
  {
    run(world, values, cause) {
      for (const entity of cause.entities(values.to)) {
        const attacker = cause.player === ownerOf(world, entity) ? undefined : cause.player
        damage(world, entity, values.amount, values.cause, attacker)
      }
    },
  },
)

export const Repair = defineEffect('repair', AMOUNT, {
  run(world, { to, amount }, cause) {
    for (const entity of cause.entities(to)) repair(world, entity, amount)
  },
})

/** The system: counts safe times down. */
export function recover(world: World): void {
  const { safeTicks } = borrowColumns(world, Health)
  for (const slot of query(world, [Health])) if (safeTicks[slot] > 0) safeTicks[slot]--
}

/** Gives one that has died all its health back. Any other keeps what it has. */
export function revive(world: World, entity: Entity): void {
  if (isDead(world, entity)) borrowColumns(world, Health).lost[slotOf(world, entity)] = 0
}
