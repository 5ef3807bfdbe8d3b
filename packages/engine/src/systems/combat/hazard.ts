import { borrowColumns, presence } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { namesOf } from '../../ecs/data.ts'
import { entityAt, slotBits } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import type { Written } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { findAll } from '../../game/targets.ts'
import type { Entity } from '../../schema/entity.ts'
import { type Fault, recordOf } from '../../schema/faults.ts'
import { field } from '../../schema/field.ts'
import { forEachTouch } from '../collision/contacts/touches.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { damage, Health, takeHealth } from './health.ts'

/** Harms whatever touches it. */
export const Hazard = defineComponent(
  'hazard',
  {
    /** A steady drain, safe time or not. */
    perSecond: field.float(0, { min: 0 }),
    /** A hit, which comes again whenever the victim's `safeTime` is over. */
    damage: field.float(0, { min: 0 }),
    /** If given, it harms only these, so that a horde does not hurt itself. */
    hurts: field.name('target'),
  },
  { shorthand: 'perSecond' },
)

/** Remembers for a tick which entities a name takes in, since one in a horde is asked about many times. */
function createTargetTest(world: World): (slot: number, target: number) => boolean {
  const members: Set<number>[] = []
  return (slot, target) => {
    members[target] ??= new Set(findAll(world, namesOf(world, 'target')[target]).map(slotBits))
    return members[target].has(slot)
  }
}

/** For each entity in a hazard, the slot of that. Where hazards overlap, only the worst counts. */
function findWorstHazards(world: World, harm: Float64Array): Map<Entity, number> {
  const { hurts } = borrowColumns(world, Hazard)
  const [hasHazard, hasHealth] = [presence(world, Hazard), presence(world, Health)]
  const isTarget = createTargetTest(world)
  const worst = new Map<Entity, number>()
  const meet = (hazard: number, victim: number): void => {
    if (!hasHazard[hazard] || !hasHealth[victim]) return
    if (hurts[hazard] >= 0 && !isTarget(victim, hurts[hazard])) return
    const known = worst.get(entityAt(world, victim)) ?? hazard
    if ((harm[hazard] - harm[known] || hazard - known) >= 0)
      worst.set(entityAt(world, victim), hazard)
  }
  forEachTouch(world, (a, b) => {
    meet(a, b)
    meet(b, a)
  })
  return worst
}

/** The system: drains and hits whatever is in a hazard. */
export function applyHazards(world: World): void {
  const slots = query(world, [Hazard])
  const { perSecond, damage: perHit } = effectiveCopy(world, Hazard)
  for (const amounts of [perHit, perSecond]) {
    if (!slots.some((slot) => amounts[slot] > 0)) continue
    for (const [victim, slot] of findWorstHazards(world, amounts)) {
      const hazard = entityAt(world, slot)
      const [cause, attacker] = [prefabOf(world, hazard), ownerOf(world, hazard)]
      if (amounts === perHit) damage(world, victim, amounts[slot], cause, attacker)
      else takeHealth(world, victim, amounts[slot] * DT, cause, true, attacker)
    }
  }
}

/** A prefab may write 0, for a hazard that is turned on later, but must write one of the two. */
export function checkHazards(_world: World, { game }: Written): Fault[] {
  return Object.entries(recordOf(game.prefabs)).flatMap(([name, prefab]) => {
    const { hazard, extends: parent } = recordOf(prefab)
    const { perSecond, damage: perHit } = recordOf(hazard)
    const isBlank = hazard instanceof Object && (perSecond ?? perHit ?? parent) === undefined
    return isBlank
      ? { path: `prefabs.${name}.hazard`, message: 'needs a perSecond or a damage' }
      : []
  })
}
