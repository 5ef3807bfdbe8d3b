import { borrowColumns, presence } from '../../ecs/columns.ts'
import { Position, Velocity } from '../../ecs/core.ts'
import { emit } from '../../ecs/events.ts'
import { entityAt } from '../../ecs/handle.ts'
import { defineCache, stateOf } from '../../ecs/private-state.ts'
import { query } from '../../ecs/query.ts'
import { resource } from '../../ecs/resource.ts'
import { subject } from '../../ecs/spawn.ts'
import { DT } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { defineMechanic } from '../../game/mechanic.ts'
import { Arena } from '../../game/run.ts'
import { clamp } from '../../math/vector.ts'
import { EdgeBounced, SIDES } from '../collision/contacts/events.ts'
import { despawnOnceAnswered } from '../collision/contacts/removal.ts'
import { Collider, ShapeKind } from '../collision/shapes/collider.ts'
import { createShapes, describeShape, type Shapes } from '../collision/shapes/shapes.ts'
import { Body, EdgeMode, Edges } from '../movement/components.ts'
import {
  BORDER,
  createImpact,
  lookUpMotion,
  type Motion,
  turnAtBorder,
} from '../movement/restitution.ts'
import { effectiveCopy } from '../statuses/effective.ts'

/** One axis of the arena, with the columns that go along it. */
interface Axis {
  readonly size: number
  readonly position: Float64Array
  readonly from: Float64Array
  readonly velocity: Float64Array
  /** The collider's centre from the position, and its reach either side, at index 0. */
  readonly offset: Float64Array
  readonly reach: Float64Array
  readonly firstSide: number
  /** Looked up when first needed, since in most ticks nothing is left to turn. */
  motion?: Motion
}

const Outline = defineCache(() => createShapes(1))

function axesOf(world: World, outline: Shapes): [Axis, Axis] {
  const { width, height } = resource(world, Arena)
  const { x, y, fromX, fromY } = borrowColumns(world, Position)
  const velocity = borrowColumns(world, Velocity)
  return [
    {
      size: width,
      position: x,
      from: fromX,
      velocity: velocity.x,
      offset: outline.x,
      reach: outline.reachX,
      firstSide: 0,
    },
    {
      size: height,
      position: y,
      from: fromY,
      velocity: velocity.y,
      offset: outline.y,
      reach: outline.reachY,
      firstSide: 2,
    },
  ]
}

function wrapAround({ size, position, from }: Axis, slot: number): void {
  const shift = Math.floor(position[slot] / size) * size
  // Shifting both ends keeps the tick's path short, so no streak is drawn across the arena.
  position[slot] -= shift
  from[slot] -= shift
}

function hasLeft({ size, position, velocity, offset, reach }: Axis, slot: number): boolean {
  const centre = position[slot] + offset[0]
  if (centre + reach[0] < 0) return velocity[slot] < 0
  return centre - reach[0] > size && velocity[slot] > 0
}

function holdInside(world: World, axis: Axis, slot: number, mode: EdgeMode): void {
  const { size, position, velocity, offset, reach } = axis
  const low = reach[0] - offset[0]
  const high = Math.max(low, size - reach[0] - offset[0])
  if (position[slot] >= low && position[slot] <= high) return
  const outward = position[slot] < low ? -1 : 1
  const rim = outward < 0 ? low : high
  const overshoot = position[slot] - rim
  axis.motion ??= lookUpMotion(world)
  const time = axis.motion.rate[slot] * DT
  position[slot] = rim
  if (velocity[slot] * time * outward <= 0) return
  const impact = createImpact()
  impact.normalX = axis.firstSide === 0 ? outward : 0
  impact.normalY = outward - impact.normalX
  impact.time = Math.max(0, 1 - overshoot / (velocity[slot] * time))
  turnAtBorder(impact, axis.motion, slot, mode)
  if (mode !== EdgeMode.Bounce) return
  if (presence(world, Body)[slot]) axis.motion.lastSolid[slot] ||= BORDER
  position[slot] = clamp(rim + velocity[slot] * time * (1 - impact.time), low, high)
  const side = SIDES[axis.firstSide + (outward > 0 ? 1 : 0)]
  emit(world, EdgeBounced, { ...subject(world, entityAt(world, slot)), side })
}

function leave(world: World, slot: number): void {
  const [x, y] = [borrowColumns(world, Position).x[slot], borrowColumns(world, Position).y[slot]]
  // A rule may yet bring it back, as when a ball is respawned after a goal.
  const isUnmoved = (): boolean =>
    borrowColumns(world, Position).x[slot] === x && borrowColumns(world, Position).y[slot] === y
  despawnOnceAnswered(world, entityAt(world, slot), isUnmoved)
}

function applyEdge(world: World, axis: Axis, slot: number, mode: EdgeMode): void {
  if (mode === EdgeMode.Wrap) wrapAround(axis, slot)
  else if (mode !== EdgeMode.Despawn) holdInside(world, axis, slot, mode)
  else if (hasLeft(axis, slot)) leave(world, slot)
}

/**
 * Applies the arena's border to whatever is past it. In a full step `collision` has already turned
 * colliders at the very moment that they met it.
 */
export function edges(world: World): void {
  const slots = query(world, [Edges])
  const { width, height } = resource(world, Arena)
  if (slots.length === 0 || width === Infinity) return
  const outline = stateOf(world, Outline)
  const [across, down] = axesOf(world, outline)
  const { x, y } = borrowColumns(world, Position)
  const { mode } = borrowColumns(world, Edges)
  const collider = effectiveCopy(world, Collider)
  const { shape, radius } = collider
  const present = presence(world, Collider)
  for (let i = 0; i < slots.length; i++) {
    const slot = slots[i]
    if (present[slot] && shape[slot] === ShapeKind.Circle) {
      const r = radius[slot]
      if (x[slot] >= r && y[slot] >= r && x[slot] < width - r && y[slot] < height - r) continue
    }
    if (present[slot]) describeShape(outline, 0, collider, slot)
    else outline.x[0] = outline.y[0] = outline.reachX[0] = outline.reachY[0] = 0
    applyEdge(world, across, slot, mode[slot])
    applyEdge(world, down, slot, mode[slot])
  }
}

export const edgesMechanic = defineMechanic({
  name: 'edges',
  after: ['collision'],
  systems: { collide: [edges] },
})
