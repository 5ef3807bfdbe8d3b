import { borrowColumns } from '../../ecs/columns.ts'
import { defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { defineResource, resource } from '../../ecs/resource.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { Arena } from '../../game/run.ts'
import { clamp } from '../../math/vector.ts'
import { field } from '../../schema/field.ts'
import { Left, Right } from '../input/actions.ts'
import { wasPressed } from '../input/input.ts'
import { effectiveCopy } from '../statuses/effective.ts'

/** How many lanes, side by side, share the arena's width. */
export const Lanes = defineResource(
  'lanes',
  { count: field.int(3, { min: 1, max: 64 }) },
  { shorthand: 'count' },
)

/** Moves an entity one lane for each press of left or right. */
export const Lane = defineComponent('lane', {
  /** The lane that it is in or is making for, from 0 at the left. */
  index: field.int(0, { min: 0 }),
  /** How long crossing one lane takes. */
  seconds: field.float(0.1, { above: 0 }),
})

/** An entity set off for another lane. */
export const ChangedLane = defineEvent('lane')<Subject & { from: number; to: number }>()

function laneWidth(world: World): number {
  return resource(world, Arena).width / resource(world, Lanes).count
}

/** The x of a lane's middle. */
export function laneCentre(world: World, lane: number): number {
  return (lane + 0.5) * laneWidth(world)
}

/** The lane that an x is in. */
export function laneAt(world: World, x: number): number {
  return Math.floor(x / laneWidth(world))
}

function moveBetweenLanes(world: World): void {
  const { index } = borrowColumns(world, Lane)
  const { seconds } = effectiveCopy(world, Lane)
  const { rate } = effectiveCopy(world, Pace)
  for (const slot of query(world, [Lane])) {
    const player = ownerOf(world, entityAt(world, slot))
    const change =
      Number(wasPressed(world, Right, player)) - Number(wasPressed(world, Left, player))
    const from = index[slot]
    index[slot] = clamp(from + change, 0, resource(world, Lanes).count - 1)
    if (index[slot] !== from)
      emit(world, ChangedLane, { ...subject(world, entityAt(world, slot)), from, to: index[slot] })
    // It slides there rather than jumping, so that it meets whatever is in the way.
    const missing = laneCentre(world, index[slot]) - borrowColumns(world, Position).x[slot]
    const speed = laneWidth(world) / seconds[slot]
    const toArrive = (missing * TICKS_PER_SECOND) / (rate[slot] || 1)
    borrowColumns(world, Velocity).x[slot] =
      Math.abs(missing) < 1e-9 ? 0 : clamp(toArrive, -speed, speed)
  }
}

/** Lets a game have `lanes`, and prefabs a `lane`. */
export const laneChanging = defineMechanic({
  name: 'laneChanging',
  components: [Lane],
  resources: [Lanes],
  events: [ChangedLane],
  systems: { control: [moveBetweenLanes] },
})
