// Puts each child where its parent has it. Its path through the tick is its parent's, so it is swept
// and drawn just as that is.

import { type ComponentInput, get, set } from '../../ecs/access.ts'
import { borrowColumns, presence } from '../../ecs/columns.ts'
import type { Columns } from '../../ecs/component.ts'
import { Pace, Position, Velocity } from '../../ecs/core.ts'
import { entityAt, slotBits } from '../../ecs/handle.ts'
import { prefabOf } from '../../ecs/spawn.ts'
import { DT, TICKS_PER_SECOND } from '../../ecs/time.ts'
import type { World } from '../../ecs/world.ts'
import { atan2, cos, sin, TAU } from '../../math/trig.ts'
import { length, type Vector, wrap } from '../../math/vector.ts'
import { quote } from '../../schema/faults.ts'
import type { Values } from '../../schema/field-types.ts'
import { Collider, isDisc } from '../collision/shapes/collider.ts'
import { STOPPED } from '../collision/solver/sleep.ts'
import { Body, Heading } from '../movement/components.ts'
import { effectiveCopy } from '../statuses/effective.ts'
import { Attachment, ChildOf } from './attachment.ts'
import { familiesOf } from './families.ts'

/** The columns that following works on, looked up once for all the children. */
interface Rig {
  readonly world: World
  /** The attachments with statuses multiplied in, and as they are stored. */
  readonly settings: Columns<typeof Attachment>
  readonly state: Columns<typeof Attachment>
  readonly parents: Float64Array
  readonly position: Columns<typeof Position>
  readonly velocity: Columns<typeof Velocity>
  readonly heading: Float64Array
  readonly hasHeading: Uint8Array
  readonly hasBody: Uint8Array
  readonly calm: Int32Array
  readonly rate: Float64Array
  /** Whether collision is still to come in this tick. */
  readonly isSettingOff: boolean
}

export function rigOf(world: World, read = effectiveCopy): Rig {
  return {
    world,
    settings: read(world, Attachment),
    state: borrowColumns(world, Attachment),
    parents: borrowColumns(world, ChildOf).target,
    position: borrowColumns(world, Position),
    velocity: borrowColumns(world, Velocity),
    heading: borrowColumns(world, Heading).angle,
    hasHeading: presence(world, Heading),
    hasBody: presence(world, Body),
    calm: borrowColumns(world, Body).calm,
    rate: read(world, Pace).rate,
    isSettingOff: false,
  }
}

/** A collider's fields, once it has turned about its entity's position. */
function turnedCollider(
  collider: Values<typeof Collider.fields>,
  turn: number,
): ComponentInput<typeof Collider> {
  const [along, across] = [cos(turn), sin(turn)]
  const turned = (x: number, y: number): Vector => ({
    x: x * along - y * across,
    y: x * across + y * along,
  })
  const { x: offsetX, y: offsetY } = turned(collider.offsetX, collider.offsetY)
  const [start, end] = [turned(collider.x1, collider.y1), turned(collider.x2, collider.y2)]
  const byShape = {
    circle: {},
    box: { angle: collider.angle + turn },
    segment: { x1: start.x, y1: start.y, x2: end.x, y2: end.y },
    polygon: { points: collider.points.map(({ x, y }) => turned(x, y)) },
  }
  return { offsetX, offsetY, ...byShape[collider.shape] }
}

/** Turns a child's heading and collider by as much as its mount has turned, so that their own angles stay on top. */
function turnChild({ world, state, heading, hasHeading }: Rig, slot: number, turn: number): void {
  const child = entityAt(world, slot)
  // Without one it would be drawn facing its travel, which is across its collider as it swings.
  if (!hasHeading[slot]) set(world, child, Heading, state.turned[slot])
  const change = turn - state.turned[slot]
  if (change === 0) return
  state.turned[slot] = turn
  heading[slot] += change
  if (!isDisc(borrowColumns(world, Collider), slot))
    set(world, child, Collider, turnedCollider(get(world, child, Collider), change))
}

function seat(rig: Rig, slot: number, parent: number): void {
  const { settings, state, velocity } = rig
  // After collision, a velocity is only how the parent was last jostled.
  const isMoving = rig.isSettingOff && (velocity.x[parent] !== 0 || velocity.y[parent] !== 0)
  if (settings.turns[slot] && rig.hasHeading[parent]) state.facing[slot] = rig.heading[parent]
  else if (settings.turns[slot] && isMoving && !isAsleep(rig, parent))
    state.facing[slot] = atan2(velocity.y[parent], velocity.x[parent])
  const turn = state.angle[slot] + (settings.turns[slot] ? state.facing[slot] : 0)
  const [forwardX, forwardY] = turn === 0 ? [1, 0] : [cos(turn), sin(turn)]
  state.offsetX[slot] = settings.x[slot] * forwardX - settings.y[slot] * forwardY
  state.offsetY[slot] = settings.x[slot] * forwardY + settings.y[slot] * forwardX
  if (settings.turns[slot]) turnChild(rig, slot, turn)
}

/** Whether gravity has just moved a parent that collision will put back. */
function isAsleep({ isSettingOff, calm }: Rig, parent: number): boolean {
  return isSettingOff && calm[parent] > STOPPED
}

/** Where a parent ends the tick, as far as that is known. */
function endOf(rig: Rig, parent: number): Vector {
  const { x, y, fromX, fromY } = rig.position
  return isAsleep(rig, parent)
    ? { x: fromX[parent], y: fromY[parent] }
    : { x: x[parent], y: y[parent] }
}

function drag(rig: Rig, slot: number, parent: number): void {
  const { settings, state, position } = rig
  const end = endOf(rig, parent)
  const x = state.lastX[slot] - (end.x - position.fromX[parent])
  const y = state.lastY[slot] - (end.y - position.fromY[parent])
  const share = Math.min(1, settings.leash[slot] / length(x, y))
  state.offsetX[slot] = x * share
  state.offsetY[slot] = y * share
  if (settings.turns[slot] && share < 1) turnChild(rig, slot, atan2(-y, -x) + state.angle[slot])
}

export function place(rig: Rig, slot: number): void {
  const { world, settings, state, position, velocity } = rig
  const parent = slotBits(rig.parents[slot])
  if (rig.hasBody[slot]) {
    const prefab = quote(prefabOf(world, entityAt(world, slot)))
    throw new Error(
      `The child ${prefab} has a body, but only its parent can move it. Take the body away.`,
    )
  }
  if (state.isPlaced[slot] && settings.leash[slot] > 0) drag(rig, slot, parent)
  else seat(rig, slot, parent)
  if (!state.isPlaced[slot]) {
    state.lastX[slot] = state.offsetX[slot]
    state.lastY[slot] = state.offsetY[slot]
    state.isPlaced[slot] = 1
  }
  const end = endOf(rig, parent)
  const perSecond = TICKS_PER_SECOND / (rig.rate[slot] || 1)
  position.x[slot] = end.x + state.offsetX[slot]
  position.y[slot] = end.y + state.offsetY[slot]
  position.fromX[slot] = position.fromX[parent] + state.lastX[slot]
  position.fromY[slot] = position.fromY[parent] + state.lastY[slot]
  velocity.x[slot] = (position.x[slot] - position.fromX[slot]) * perSecond
  velocity.y[slot] = (position.y[slot] - position.fromY[slot]) * perSecond
}

/** The system: puts every child in its place. */
export function follow(world: World): void {
  const { order } = familiesOf(world)
  const rig = rigOf(world)
  for (const slot of order) place(rig, slot)
}

/** The system: starts each child's path through this tick from where its last one ended, and spins it on. */
export function setOff(world: World): void {
  const { order } = familiesOf(world)
  const rig = { ...rigOf(world), isSettingOff: true }
  const { state, settings, rate } = rig
  for (const slot of order) {
    state.lastX[slot] = state.offsetX[slot]
    state.lastY[slot] = state.offsetY[slot]
    if (settings.spin[slot] !== 0)
      state.angle[slot] = wrap(state.angle[slot] + settings.spin[slot] * rate[slot] * DT, TAU)
    place(rig, slot)
  }
}
