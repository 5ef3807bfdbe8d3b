import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace } from '../../ecs/core.ts'
import { namesOf } from '../../ecs/data.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Subject, spawnAt, subject } from '../../ecs/spawn.ts'
import { DT, SHORTEST_INTERVAL } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { field } from '../../schema/field.ts'
import { effective, effectiveCopy } from '../statuses/effective.ts'
import { createNearestSearches } from '../steering/nearest.ts'
import { angleTo, placeAt, sendAlong } from '../steering/steer.ts'

/** Fires a projectile at the nearest target in range, whenever it has loaded. */
export const Weapon = defineComponent(
  'weapon',
  {
    shot: field.required(field.name('prefab')),
    target: field.required(field.name('target')),
    speed: field.float(300, { min: 0 }),
    /** The seconds that loading takes, at the entity's pace. It starts unloaded. */
    every: field.float(1, { above: 0 }),
    range: field.float(400, { above: 0 }),
  },
  { hidden: { loading: field.float() } },
)

/** An entity fired its weapon. */
export const Fired = defineEvent('fire')<Subject>()

function fire(world: World, slot: number, target: number): void {
  const position = placeAt(world, slot)
  const prefab = namesOf(world, 'prefab')[borrowColumns(world, Weapon).shot[slot]]
  const shot = slotOf(world, spawnAt(world, prefab, position))
  const speed = effective(world, Weapon).speed[slot]
  sendAlong(world, shot, angleTo(position, placeAt(world, target)), speed)
  emit(world, Fired, subject(world, entityAt(world, slot)))
}

function shoot(world: World): void {
  const weapon = borrowColumns(world, Weapon)
  const { every, range } = effectiveCopy(world, Weapon)
  const { rate } = effectiveCopy(world, Pace)
  const searchFor = createNearestSearches(world)
  for (const slot of query(world, [Weapon])) {
    const time = rate[slot] * DT
    const interval = Math.max(every[slot], rate[slot] * SHORTEST_INTERVAL)
    weapon.loading[slot] += time
    if (time === 0 || weapon.loading[slot] < interval - DT / 2) continue
    const target = searchFor(weapon.target[slot])(slot, range[slot])
    // However long it waits for a target, it has only one shot ready.
    if (target === undefined) weapon.loading[slot] = Math.max(0, interval - time)
    while (target !== undefined && weapon.loading[slot] >= interval - DT / 2) {
      weapon.loading[slot] -= interval
      fire(world, slot, target)
    }
  }
}

/** Lets prefabs have a `weapon`. */
export const shooting = defineMechanic({
  name: 'shooting',
  components: [Weapon],
  events: [Fired],
  systems: { control: [shoot] },
})
