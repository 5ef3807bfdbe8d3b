import { borrowColumns } from '../../ecs/columns.ts'
import { type Columns, defineComponent } from '../../ecs/component.ts'
import { Pace, Velocity } from '../../ecs/core.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { ownerOf } from '../../game/players.ts'
import { atan2, cos, sin, TAU } from '../../math/trig.ts'
import { length, wrap } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { axes, direction } from '../input/input.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Heading } from './components.ts'

/** Steers an entity by the four directions or a stick. Its heading follows the steering. */
export const Control = defineComponent(
  'control',
  {
    /** Pixels a second squared. With `speed`, how sharply it starts and stops; 0 is at once. */
    thrust: field.float(0, { min: 0 }),
    /** The speed that it settles at, coming to rest when let go. With 0 it coasts. */
    speed: field.float(0, { min: 0 }),
    /** Radians a second. If set, left and right turn it and up thrusts ahead. */
    turn: field.float(0, { min: 0 }),
    axis: field.enum(['both', 'x', 'y']),
  },
  {
    check: ({ thrust, speed, turn }) =>
      thrust || speed || turn ? undefined : 'needs a thrust, a speed or a turn',
    requires: [Heading],
  },
)

enum Axis {
  Both,
  X,
  Y,
}

type ControlColumns = Columns<typeof Control>

/** Where its player wants this entity to go, no longer than 1. Also turns its heading. */
function wish(world: World, control: ControlColumns, slot: number, time: number): [number, number] {
  const { angle } = borrowColumns(world, Heading)
  const player = ownerOf(world, entityAt(world, slot))
  const stick = axes(world, player)
  if (borrowColumns(world, Control).turn[slot] > 0) {
    angle[slot] = wrap(angle[slot] + stick.x * control.turn[slot] * time, TAU)
    const ahead = Math.max(0, -stick.y)
    return [cos(angle[slot]) * ahead, sin(angle[slot]) * ahead]
  }
  const axis: Axis = control.axis[slot]
  const free = direction(world, player)
  const x = axis === Axis.Both ? free.x : axis === Axis.X ? stick.x : 0
  const y = axis === Axis.Both ? free.y : axis === Axis.Y ? stick.y : 0
  if (x !== 0 || y !== 0) angle[slot] = atan2(y, x)
  return [x, y]
}

/** Changes the velocity of everything that a player steers. */
export function control(world: World): void {
  const slots = query(world, [Control])
  if (slots.length === 0) return
  const settings = effectiveCopy(world, Control)
  const velocity = borrowColumns(world, Velocity)
  const { rate } = effectiveCopy(world, Pace)
  for (const slot of slots) {
    const time = rate[slot] * DT
    const [x, y] = wish(world, settings, slot, time)
    const speed = settings.speed[slot]
    const change = settings.thrust[slot] * time
    if (borrowColumns(world, Control).speed[slot] === 0) {
      velocity.x[slot] += x * change
      velocity.y[slot] += y * change
      continue
    }
    const missingX = settings.axis[slot] === Axis.Y ? 0 : x * speed - velocity.x[slot]
    const missingY = settings.axis[slot] === Axis.X ? 0 : y * speed - velocity.y[slot]
    const share =
      borrowColumns(world, Control).thrust[slot] > 0
        ? Math.min(1, change / length(missingX, missingY) || 0)
        : 1
    velocity.x[slot] += missingX * share
    velocity.y[slot] += missingY * share
  }
}
