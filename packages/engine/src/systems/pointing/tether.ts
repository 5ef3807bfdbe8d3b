import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { MAX_PLAYERS, ownerOf } from '../../game/players.ts'
import { field } from '../../schema/field.ts'
import { effective } from '../statuses/effective.ts'
import { Cursor, cursorControl } from './cursor.ts'

/** A damped spring to its player's cursor. It is slack until they first move that. */
export const Tether = defineComponent('tether', {
  /** Pixels a second squared, for each pixel of stretch. */
  stiffness: field.float(20, { above: 0, max: 900 }),
  /** The share of its velocity that it loses a second. Twice the root of the stiffness ends all swinging. */
  damping: field.float(5, { min: 0, max: 60 }),
  /** Whose cursor it is tied to, or -1 for its owner's. With this, one player can lead what all share. */
  leader: field.int(-1, { min: -1, max: MAX_PLAYERS - 1 }),
})

function pull(world: World): void {
  const { stiffness, damping, leader } = effective(world, Tether)
  const { rate } = effective(world, Pace)
  const [position, velocity] = [borrowColumns(world, Position), borrowColumns(world, Velocity)]
  for (const slot of query(world, [Tether])) {
    const player = leader[slot] < 0 ? ownerOf(world, entityAt(world, slot)) : leader[slot]
    const cursor = resource(world, Cursor, player)
    if (!cursor.moved) continue
    // At a high pace, a tick of more than this would overshoot further each time.
    const time = rate[slot] * DT
    const spring = Math.min(stiffness[slot], 1 / (time * time))
    const drag = Math.min(damping[slot], 1 / time)
    for (const axis of ['x', 'y'] as const) {
      const stretch = cursor[axis] - position[axis][slot]
      velocity[axis][slot] += (stretch * spring - velocity[axis][slot] * drag) * rate[slot] * DT
    }
  }
}

/** Lets prefabs have a `tether`. */
export const tethering = defineMechanic({
  name: 'tethering',
  requires: [cursorControl],
  components: [Tether],
  systems: { control: [whileAny(Tether, pull)] },
})
