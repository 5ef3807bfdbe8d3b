// Scenery and measures that several of the engine's tests share.
import { createWorld, defineGame, get, Position, spawn, Velocity } from '@orrery/engine'
import fc from 'fast-check'

export const circle = (radius, more = {}) => ({ shape: 'circle', radius, ...more })
export const box = (width, height, more = {}) => ({ shape: 'box', width, height, ...more })
export const segment = (x1, y1, x2, y2, more = {}) => ({
  shape: 'segment',
  x1,
  y1,
  x2,
  y2,
  ...more,
})

export const solid = (world, collider, x = 0, y = 0, more = {}) =>
  spawn(world, { collider, position: { x, y }, ...more })

export const mover = (world, collider, [x, y], [vx, vy], body = { bounce: 1 }, more = {}) =>
  spawn(world, { collider, position: { x, y }, velocity: { x: vx, y: vy }, body, ...more })

export const arena = (width, height, more = {}) =>
  createWorld(defineGame({ id: 'test', arena: { width, height }, ...more }))

export const at = (world, entity) => get(world, entity, Position)
export const velocityOf = (world, entity) => get(world, entity, Velocity)
export const size = ({ x, y }) => Math.hypot(x, y)
export const speedOf = (world, entity) => size(velocityOf(world, entity))
export const polar = (length, angle) => [length * Math.cos(angle), length * Math.sin(angle)]

/** Evenly spread numbers, where `fc.double` would crowd round zero. */
export const real = (min, max) =>
  fc.integer({ min: 0, max: 1e6 }).map((step) => min + ((max - min) * step) / 1e6)

export const anyAngle = real(0, 2 * Math.PI)

export const polygon = (corners, more = {}) => ({
  shape: 'polygon',
  points: corners.map(([x, y]) => ({ x, y })),
  ...more,
})
