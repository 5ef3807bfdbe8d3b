import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Velocity } from '../../ecs/core.ts'
import { query } from '../../ecs/query.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { random } from '../../game/run.ts'
import { between } from '../../math/random.ts'
import { atan2, TAU } from '../../math/trig.ts'
import { clamp, length, lerp } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { sendAlong } from './steer.ts'

/** Never stops: eases back to a speed along whatever way it is going. From rest it picks one at random. */
export const Cruise = defineComponent(
  'cruise',
  {
    speed: field.required(field.float(0, { min: 0 })),
    /** The share of the difference that it makes up a second. */
    ease: field.float(2, { min: 0, max: 60 }),
    /** It wanders, curving at random by up to this many radians a second. */
    wander: field.float(0, { min: 0 }),
  },
  { shorthand: 'speed', hidden: { curve: field.float() } },
)

/** How fast a wanderer's curve may change, as a share of its range a tick. */
const WHIM = 0.12

function cruise(world: World): void {
  const { speed, ease, wander } = effectiveCopy(world, Cruise)
  const { curve } = borrowColumns(world, Cruise)
  const { rate } = effectiveCopy(world, Pace)
  const { x, y } = borrowColumns(world, Velocity)
  const slots = query(world, [Cruise])
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    const time = rate[slot] * DT
    const now = length(x[slot], y[slot])
    const angle = now > 0 ? atan2(y[slot], x[slot]) : between(random(world), 0, TAU)
    if (wander[slot] > 0)
      curve[slot] = clamp(curve[slot] + between(random(world), -WHIM, WHIM), -1, 1)
    sendAlong(
      world,
      slot,
      angle + curve[slot] * wander[slot] * time,
      lerp(now, speed[slot], Math.min(1, ease[slot] * time)),
    )
  }
}

/** Lets prefabs `cruise`, and wander. */
export const cruising = defineMechanic({
  name: 'cruising',
  components: [Cruise],
  systems: { control: [cruise] },
})
