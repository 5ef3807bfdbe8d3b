import { get } from '../../ecs/access.ts'
import { borrowColumns } from '../../ecs/columns.ts'
import { Position, Velocity } from '../../ecs/core.ts'
import { slotOf } from '../../ecs/handle.ts'
import { parkedSlots } from '../../ecs/parking.ts'
import type { World } from '../../ecs/world.ts'
import { atan2, cos, sin, TAU } from '../../math/trig.ts'
import { clamp, length, type Vector, wrap } from '../../math/vector.ts'
import type { Entity } from '../../schema/entity.ts'

export function placeAt(world: World, slot: number): Vector {
  const { x, y } = borrowColumns(world, Position)
  return { x: x[slot], y: y[slot] }
}

export function angleTo(from: Vector, to: Vector): number {
  return atan2(to.y - from.y, to.x - from.x)
}

/** An angle turned toward another, the shorter way round, by at most so much. */
export function turnToward(angle: number, wanted: number, most: number): number {
  const missing = wrap(wanted - angle + Math.PI, TAU) - Math.PI
  return wrap(angle + clamp(missing, -most, most), TAU)
}

export function sendAlong(world: World, slot: number, angle: number, speed: number): void {
  const velocity = borrowColumns(world, Velocity)
  velocity.x[slot] = cos(angle) * speed
  velocity.y[slot] = sin(angle) * speed
}

/** Turns an entity's velocity toward a point by at most so many radians, keeping its speed or taking a new one. */
export function steerToward(
  world: World,
  entity: Entity,
  goal: Vector,
  most: number,
  speed?: number,
): void {
  const slot = slotOf(world, entity)
  const { x, y } = borrowColumns(world, Velocity)
  const angle = turnToward(
    atan2(y[slot], x[slot]),
    angleTo(get(world, entity, Position), goal),
    most,
  )
  parkedSlots(world)[slot] = 0
  sendAlong(world, slot, angle, speed ?? length(x[slot], y[slot]))
}
