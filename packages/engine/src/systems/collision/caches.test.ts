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
import { at, circle, mover, polar, segment, solid } from '../../testing/scenes.fixture.ts'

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

/** A crowd on one side of a wall, round a peg and a ball that is asleep. */
function playCrowd(farSolids) {
  const world = start()
  solid(world, segment(0, 0, 100, 400), 250, 0)
  solid(world, circle(6), 245, 300)
  const sleeper = mover(world, circle(4), [250, 200], [0, 0])
  for (let tick = 0; tick < 60; tick++) step(world)
  const balls = Array.from({ length: 400 }, (_, i) => {
    const place = [10 + (i % 20) * 11, 10 + Math.floor(i / 20) * 19]
    return mover(world, circle(3), place, polar(900, i), { bounce: 1 }, { edges: 'bounce' })
  })
  for (let i = 0; i < farSolids; i++) solid(world, circle(1), 5000 + 10 * i, 0)
  for (let tick = 0; tick < 60; tick++) step(world)
  return [sleeper, ...balls].map((ball) => at(world, ball))
}

test('a crowd goes the same way among a few static colliders as among many', () => {
  const places = playCrowd(0)
  expect(places[0]).not.toEqual({ x: 250, y: 200 })
  expect(places.filter(({ x, y }) => x > 250 + y / 4)).toEqual([])
  expect(places).toEqual(playCrowd(500))
})

test('each of thousands of entities meets the border, with or without a collider', () => {
  const world = start()
  const all = Array.from({ length: 5000 }, (_, i) =>
    spawn(world, {
      position: { x: 2, y: 200 },
      velocity: { x: -600 },
      edges: 'stop',
      ...(i % 2 && { collider: circle(1, { sensor: true, touches: [] }) }),
    }),
  )
  step(world)
  expect(all.filter((each, i) => Math.abs(at(world, each).x - (i % 2)) > 1e-3)).toEqual([])
})

test('each of thousands of bodies meets a floor', () => {
  const world = start()
  solid(world, segment(0, 0, 15_000, 0), 0, 5)
  const all = Array.from({ length: 5000 }, (_, i) => mover(world, circle(1), [3 * i, 0], [0, 600]))
  step(world)
  expect(all.filter((each) => at(world, each).y > 5)).toEqual([])
})
