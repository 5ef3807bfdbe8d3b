import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { entityAt, isAlive, slotBits } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { length } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { createNearestSearches } from './nearest.ts'

/** Is drawn to whoever first comes within range, ever faster, so that it cannot be outrun. */
export const Magnetic = defineComponent(
  'magnetic',
  {
    to: field.required(field.name('target')),
    range: field.float(80, { above: 0 }),
    /** Pixels a second squared. */
    pull: field.float(1500, { above: 0 }),
  },
  { shorthand: 'to', hidden: { drawnTo: field.entity(), speed: field.float() } },
)

function attract(world: World): void {
  const { to, drawnTo, speed } = borrowColumns(world, Magnetic)
  const { range, pull } = effectiveCopy(world, Magnetic)
  const { rate } = effectiveCopy(world, Pace)
  const { x, y } = borrowColumns(world, Position)
  const velocity = borrowColumns(world, Velocity)
  const searchFor = createNearestSearches(world)
  for (const slot of query(world, [Magnetic])) {
    if (!isAlive(world, drawnTo[slot] as Entity)) {
      if (drawnTo[slot] !== 0) velocity.x[slot] = velocity.y[slot] = speed[slot] = 0
      const near = searchFor(to[slot])(slot, range[slot])
      drawnTo[slot] = near === undefined ? 0 : entityAt(world, near)
    }
    const time = rate[slot] * DT
    if (drawnTo[slot] === 0 || time === 0) continue
    const goal = slotBits(drawnTo[slot])
    const towardX = x[goal] - x[slot]
    const towardY = y[goal] - y[slot]
    speed[slot] += pull[slot] * time
    // It lands on its goal, and never flies past.
    const share = Math.min(speed[slot] / length(towardX, towardY), 1 / time)
    velocity.x[slot] = towardX * share
    velocity.y[slot] = towardY * share
  }
}

/** Lets prefabs be `magnetic`. */
export const magnetism = defineMechanic({
  name: 'magnetism',
  components: [Magnetic],
  systems: { control: [attract] },
})
