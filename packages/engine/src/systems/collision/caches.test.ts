// What collision and movement remember between ticks must never show in a result.
import {
  Body,
  borrowColumns,
  columns,
  createWorld,
  despawn,
  get,
  loadGame,
  Position,
  queryPoint,
  restore,
  set,
  slotOf,
  snapshot,
  spawn,
  step,
  Velocity,
} from '@orrery/engine'
import { expect, test } from 'vitest'

const game = loadGame({ id: 'caches', arena: { width: 400, height: 400 }, layers: ['wall'] })
const start = () => createWorld(game)

function restoreWithDrag(world, ball) {
  const twin = start()
  restore(twin, snapshot(world))
  set(twin, ball, Body, { drag: 6 })
  restore(world, snapshot(twin))
}

const writeDrag = (columnsOf) => (world, ball) => {
  columnsOf(world, Body).drag[slotOf(world, ball)] = 6
}

test.each([
  ['set', (world, ball) => set(world, ball, Body, { drag: 6 })],
  ['columns', writeDrag(columns)],
  ['borrowed columns', writeDrag(borrowColumns)],
  ['a restore', restoreWithDrag],
])('drag that comes by %s, after ticks in which no body had any, acts at once', (_, addDrag) => {
  const world = start()
  const ball = spawn(world, { body: {}, velocity: { x: 60 } })
  for (let tick = 0; tick < 3; tick++) step(world)
  addDrag(world, ball)
  for (let tick = 0; tick < 10; tick++) step(world)
  expect(get(world, ball, Velocity).x).toBeCloseTo(60 / Math.E)
})

test('an entity with no collider meets the border as a point, whatever had its slot before', () => {
  const world = start()
  const ball = spawn(world, { collider: { shape: 'circle', radius: 50 }, edges: 'stop' })
  const slot = slotOf(world, ball)
  despawn(world, ball)
  step(world)
  const point = spawn(world, { position: { x: 5, y: 200 }, velocity: { x: -600 }, edges: 'stop' })
  step(world)
  expect(slotOf(world, point)).toBe(slot)
  expect(get(world, point, Position).x).toBe(0)
})

test('a query finds a mover on its layer, after one that asked about another', () => {
  const world = start()
  const collider = { shape: 'circle', radius: 4 }
  const mover = spawn(world, { collider, position: { x: 100, y: 100 }, velocity: { x: 600 } })
  for (let tick = 1; tick <= 3; tick++) {
    step(world)
    const place = { x: 100 + 10 * tick, y: 100 }
    expect(queryPoint(world, place, { layers: ['wall'] })).toEqual([])
    expect(queryPoint(world, place, { layers: ['default'] })).toEqual([mover])
    expect(queryPoint(world, place)).toEqual([mover])
  }
})
