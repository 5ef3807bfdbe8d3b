import { columns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { spawn } from '../../game/step.ts'
import { field } from '../../schema/field.ts'
import { effective } from '../statuses/effective.ts'
import { angleTo, nearestWithin, placeAt, sendAlong } from '../steering/steer.ts'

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

function shoot(world: World): void {
  const weapon = columns(world, Weapon)
  const { speed, every, range } = effective(world, Weapon)
  const { rate } = effective(world, Pace)
  const { names } = world.blueprint
  for (const slot of query(world, [Weapon])) {
    weapon.loading[slot] += rate[slot] * DT
    if (rate[slot] === 0 || weapon.loading[slot] < every[slot] - DT / 2) continue
    const position = placeAt(world, slot)
    const target = nearestWithin(world, position, names.target[weapon.target[slot]], range[slot])
    if (!target) continue
    weapon.loading[slot] = 0
    const shot = spawn(world, names.prefab[weapon.shot[slot]], { position })
    sendAlong(world, slotOf(world, shot), angleTo(position, target), speed[slot])
    emit(world, Fired, subject(world, entityAt(world, slot)))
  }
}

/** Lets prefabs have a `weapon`. */
export const shooting = defineMechanic({
  components: [Weapon],
  events: [Fired],
  systems: { control: [shoot] },
})
