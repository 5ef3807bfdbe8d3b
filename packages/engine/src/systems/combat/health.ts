import { has } from '../../ecs/access.ts'
import { borrowColumns, presence } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotBits, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { prefabOf, type Subject, subject } from '../../ecs/spawn.ts'
import { DT, toTicks } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { findAll } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'
import { quote } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { forEachTouch } from '../collision/contacts/touches.ts'
import { effective, effectiveCopy } from '../statuses/effective.ts'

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

/** Drains the health of whatever touches it, safe time or not. */
export const Hazard = defineComponent(
  'hazard',
  {
    perSecond: field.required(field.float(0, { min: 0 })),
    /** If given, it drains only these, so that a horde does not hurt itself. */
    hurts: field.name('target'),
  },
  { shorthand: 'perSecond' },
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

function take(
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
  if (amount === left) emit(world, Died, { ...subject(world, entity), cause, attacker, player })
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
  if (safeTicks[slot] === 0 && take(world, entity, amount, cause, false, attacker))
    safeTicks[slot] = toTicks(effective(world, Health).safeTime[slot])
}

/** Gives health back, up to the most. What has died stays dead. */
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

const Damage = defineEffect(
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

const Repair = defineEffect('repair', AMOUNT, {
  run(world, { to, amount }, cause) {
    for (const entity of cause.entities(to)) repair(world, entity, amount)
  },
})

/** Remembers for a tick which entities a name takes in, since one in a horde is asked about many times. */
function createTargetTest(world: World): (slot: number, target: number) => boolean {
  const members: Set<number>[] = []
  return (slot, target) => {
    members[target] ??= new Set(findAll(world, namesOf(world, 'target')[target]).map(slotBits))
    return members[target].has(slot)
  }
}

/** For each entity in a hazard, the slot of that. Where hazards overlap, only the worst counts. */
function findWorstHazards(world: World, perSecond: Float64Array): Map<Entity, number> {
  const { hurts } = borrowColumns(world, Hazard)
  const [hasHazard, hasHealth] = [presence(world, Hazard), presence(world, Health)]
  const isTarget = createTargetTest(world)
  const worst = new Map<Entity, number>()
  const meet = (hazard: number, victim: number): void => {
    if (!hasHazard[hazard] || !hasHealth[victim]) return
    if (hurts[hazard] >= 0 && !isTarget(victim, hurts[hazard])) return
    const known = worst.get(entityAt(world, victim)) ?? hazard
    if ((perSecond[hazard] - perSecond[known] || hazard - known) >= 0)
      worst.set(entityAt(world, victim), hazard)
  }
  forEachTouch(world, (a, b) => {
    meet(a, b)
    meet(b, a)
  })
  return worst
}

function drainAndRecover(world: World): void {
  const { safeTicks } = borrowColumns(world, Health)
  for (const slot of query(world, [Health])) if (safeTicks[slot] > 0) safeTicks[slot]--
  if (query(world, [Hazard]).length === 0) return
  const { perSecond } = effectiveCopy(world, Hazard)
  for (const [entity, slot] of findWorstHazards(world, perSecond)) {
    const hazard = entityAt(world, slot)
    take(world, entity, perSecond[slot] * DT, prefabOf(world, hazard), true, ownerOf(world, hazard))
  }
}

/** Lets prefabs have `health` or be a `hazard`, and rules `damage` and `repair`. */
export const healthKeeping = defineMechanic({
  name: 'healthKeeping',
  components: [Health, Hazard],
  events: [Damaged, Repaired, Died],
  effects: [Damage, Repair],
  systems: { react: [drainAndRecover] },
})
