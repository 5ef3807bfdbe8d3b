import { get, has } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { type Columns, defineComponent } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { defineEvent, emit } from '../../ecs/events.ts'
import { entityAt, slotOf } from '../../ecs/handle.ts'
import { query } from '../../ecs/query.ts'
import { whileAny } from '../../ecs/run-condition.ts'
import { type Subject, subject } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineEffect } from '../../game/effect.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { ownerOf } from '../../game/players.ts'
import { cos, sin } from '../../math/trig.ts'
import { distance, length, type Vector } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'
import { field } from '../../schema/field.ts'
import { boundingRadius, Collider, isDisc } from '../collision/shapes/collider.ts'
import { waypointToward } from '../navigation/flow-field.ts'
import { hasRoom, type NavGrid } from '../navigation/nav-grid.ts'
import { navGrid } from '../navigation/survey.ts'
import { effective, effectiveCopy } from '../statuses/effective.ts'
import { createNearestSearches } from './nearest.ts'
import { placeAt } from './steer.ts'

/** Heads for the nearest entity of a name. With none about, it flies straight on. */
export const Chase = defineComponent(
  'chase',
  {
    target: field.required(field.name('target')),
    speed: field.required(field.float(0, { min: 0 })),
    /** Pixels a second that it gains each second, up to `topSpeed`. */
    ramp: field.float(0, { min: 0 }),
    topSpeed: field.float(0, { min: 0 }),
    /** Radians a second. */
    turn: field.float(7, { above: 0 }),
    /** Aims at where the target will be in up to this many seconds, and so cuts it off. */
    lead: field.float(0, { min: 0 }),
    /** It stands still while no target is this near; 0 for no limit. */
    range: field.float(0, { min: 0, zeroIsNone: true }),
    /** Stays still until the target first moves. */
    asleep: field.boolean(),
    /** Finds a way round the static solids that block it. */
    avoidsWalls: field.boolean(),
    /** If it is a player's, it goes for that player's own entities too, as a pet does. */
    followsOwn: field.boolean(),
  },
  {
    hidden: { gained: field.float(), wayX: field.float(), wayY: field.float() },
    check: ({ ramp, topSpeed, speed }) =>
      ramp > 0 && topSpeed <= speed ? 'a ramp needs a topSpeed above the speed' : undefined,
  },
)

/** A sleeping chaser woke. */
export const Woke = defineEvent('wake')<Subject>()

/** Drops the named chasers back to their starting speed. */
const ShakeOff = defineEffect(
  'shakeOff',
  { target: field.required(field.name('target')) },
  {
    shorthand: 'target',
    run(world, { target }, cause) {
      for (const entity of cause.entities(target)) {
        if (has(world, entity, Chase)) borrowColumns(world, Chase).gained[slotOf(world, entity)] = 0
      }
    },
  },
)

/** A chaser's speed now, with what it has gained. */
export function chaseSpeed(world: World, entity: Entity): number {
  const { speed, gained } = effective(world, Chase)
  return speed[slotOf(world, entity)] + gained[slotOf(world, entity)]
}

/** The grids that chasers have needed in this tick, by the layers that block them. Each next one is for wider chasers. */
type Grids = Map<number, NavGrid[]>

function gridFor(world: World, grids: Grids, blocks: number, size: number): NavGrid {
  const known = grids.get(blocks) ?? []
  grids.set(blocks, known)
  for (let index = 0; ; index++) {
    known[index] ??= navGrid(world, blocks, index && 2 * known[index - 1].widest)
    if (size <= known[index].widest) return known[index]
  }
}

interface Motion {
  readonly position: Columns<typeof Position>
  readonly velocity: Columns<typeof Velocity>
}

/** The room that a chaser needs, and the layers that block it. With no collider it is a point. */
function bulkOf(world: World, slot: number): { size: number; blocks: number } {
  const entity = entityAt(world, slot)
  if (!has(world, entity, Collider)) return { size: 1, blocks: -1 }
  const columns = borrowColumns(world, Collider)
  const { blocks, radius } = columns
  // Decoding a whole collider would be a good part of a chaser's cost.
  if (isDisc(columns, slot)) return { size: radius[slot], blocks: blocks[slot] }
  const collider = get(world, entity, Collider)
  const { shape, angle, width, height, offsetX, offsetY } = collider
  // An upright box fits a passage as wide as itself, and its body slides it past corners.
  const isUpright = shape === 'box' && angle === 0 && offsetX === 0 && offsetY === 0
  const size = isUpright ? Math.max(width, height) / 2 : boundingRadius(collider)
  return { size, blocks: blocks[slot] }
}

/** Where a chaser would meet its target, by a straight way. */
function interceptOf(
  { lead, speed }: Columns<typeof Chase>,
  { position, velocity }: Motion,
  slot: number,
  target: number,
): Vector {
  const { x, y } = position
  const ahead =
    lead[slot] &&
    Math.min(lead[slot], length(x[target] - x[slot], y[target] - y[slot]) / (2 * speed[slot] + 1))
  return { x: x[target] + velocity.x[target] * ahead, y: y[target] + velocity.y[target] * ahead }
}

/** Where to head for now, to get round the walls to that point. */
function wayRound(world: World, grids: Grids, slot: number, target: number, aim: Vector): Vector {
  const [here, there] = [placeAt(world, slot), placeAt(world, target)]
  const { size, blocks } = bulkOf(world, slot)
  const grid = gridFor(world, grids, blocks, size)
  if (!hasRoom(grid, here, there, size))
    return waypointToward(grid, there, here, size, query(world, [Chase]).length) ?? there
  return distance(aim, there) > 0 && hasRoom(grid, here, aim, size) ? aim : there
}

/** The most that a chaser turns in a tick, as a direction. */
function createTurnLimits(): (angle: number) => Vector {
  // A horde shares one, and trigonometry for each would be most of its cost.
  let last = 0
  let limit = { x: 1, y: 0 }
  return (angle) => {
    if (angle !== last) limit = angle < Math.PI ? { x: cos(angle), y: sin(angle) } : { x: -1, y: 0 }
    last = angle
    return limit
  }
}

/** Turns a chaser's way toward a point, the shorter way round. One that has no way yet takes it at once. */
function turnTo(
  { wayX, wayY }: Columns<typeof Chase>,
  { position }: Motion,
  slot: number,
  aim: Vector,
  limit: Vector,
): void {
  const x = aim.x - position.x[slot]
  const y = aim.y - position.y[slot]
  const size = length(x, y)
  const oldX = wayX[slot]
  const oldY = wayY[slot]
  const wantedX = size > 0 ? x / size : 1
  const wantedY = size > 0 ? y / size : 0
  const isFree = oldX * wantedX + oldY * wantedY >= limit.x || (oldX === 0 && oldY === 0)
  const side = oldX * wantedY - oldY * wantedX > 0 ? limit.y : -limit.y
  wayX[slot] = isFree ? wantedX : oldX * limit.x - oldY * side
  wayY[slot] = isFree ? wantedY : oldY * limit.x + oldX * side
}

function chaseTargets(world: World): void {
  const chasers = query(world, [Chase])
  const chase = borrowColumns(world, Chase)
  const settings = effectiveCopy(world, Chase)
  const { speed, ramp, topSpeed, turn, range } = settings
  const { rate } = effectiveCopy(world, Pace)
  const position = borrowColumns(world, Position)
  const velocity = borrowColumns(world, Velocity)
  const motion = { position, velocity }
  const searchFor = createNearestSearches(world)
  const grids: Grids = new Map()
  const limitOf = createTurnLimits()
  for (let i = 0; i < chasers.length; i++) {
    const slot = chasers[i]
    const spared = chase.followsOwn[slot] ? undefined : ownerOf(world, entityAt(world, slot))
    const target = searchFor(chase.target[slot], spared)(slot, range[slot] || Infinity)
    if (target === undefined) {
      if (range[slot] > 0) velocity.x[slot] = velocity.y[slot] = 0
      continue
    }
    if (chase.asleep[slot]) {
      const stirs = velocity.x[target] !== 0 || velocity.y[target] !== 0
      velocity.x[slot] = velocity.y[slot] = 0
      if (!stirs) continue
      chase.asleep[slot] = 0
      emit(world, Woke, subject(world, entityAt(world, slot)))
    }
    const time = rate[slot] * DT
    const intercept = interceptOf(settings, motion, slot, target)
    const aim = chase.avoidsWalls[slot]
      ? wayRound(world, grids, slot, target, intercept)
      : intercept
    turnTo(chase, motion, slot, aim, limitOf(turn[slot] * time))
    chase.gained[slot] = Math.min(
      chase.gained[slot] + ramp[slot] * time,
      Math.max(0, topSpeed[slot] - speed[slot]),
    )
    velocity.x[slot] = chase.wayX[slot] * (speed[slot] + chase.gained[slot])
    velocity.y[slot] = chase.wayY[slot] * (speed[slot] + chase.gained[slot])
  }
}

/** Lets prefabs `chase`, and rules `shakeOff` chasers. */
export const chasing = defineMechanic({
  name: 'chasing',
  components: [Chase],
  events: [Woke],
  effects: [ShakeOff],
  systems: { control: [whileAny(Chase, chaseTargets)] },
})
