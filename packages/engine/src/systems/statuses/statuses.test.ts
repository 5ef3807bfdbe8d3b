import {
  applyStatus,
  clearStatus,
  despawn,
  events,
  get,
  hasStatus,
  is,
  isAlive,
  lifetimes,
  Pace,
  StatusEnded,
  spawn,
  statuses,
  statusTime,
} from '@orrery/engine'
import { run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena, at } from '../../testing/scenes.fixture.ts'

const start = () =>
  arena(9, 9, {
    prefabs: { monster: { velocity: { x: 60 } }, clock: { velocity: { x: 60 } } },
    statuses: {
      slow: { duration: 1, affects: 'monster', multiply: { pace: 0.5 }, tags: ['drowsy'] },
      fast: { duration: 2, affects: 'monster', multiply: { pace: 3 }, stack: 'ignore' },
      charged: { duration: 8, stack: 'extend', limit: 16 },
    },
  })

test('statuses multiply, each ends without disturbing the other, and the base is never changed', () => {
  const world = start()
  applyStatus(world, 'slow')
  applyStatus(world, 'fast')
  const [monster, clock] = [spawn(world, 'monster'), spawn(world, 'clock')]
  expect([
    is(world, monster, 'drowsy'),
    is(world, clock, 'drowsy'),
    get(world, monster, Pace).rate,
  ]).toEqual([true, false, 1])
  const places = [1, 2, 3].map(() => run(world, 1) && at(world, monster).x)
  expect([...places, at(world, clock).x]).toEqual([90, 270, 330, 180])
})

test('applying again refreshes, is ignored, or extends up to a limit', () => {
  const world = start()
  const names = ['slow', 'fast', 'charged']
  for (const name of names) applyStatus(world, name)
  for (let tick = 0; tick < 30; tick++) statuses(world)
  for (const name of names) applyStatus(world, name)
  expect(names.map((name) => statusTime(world, name))).toEqual([1, 1.5, 15.5])
  applyStatus(world, 'charged')
  expect(statusTime(world, 'charged')).toBe(16)
})

test("an entity's status is its own, and goes with it", () => {
  const world = start()
  const [one, two] = [spawn(world, 'clock'), spawn(world, 'clock')]
  applyStatus(world, 'slow', one)
  applyStatus(world, 'charged', two)
  run(world, 0.5)
  expect([at(world, one).x, at(world, two).x, hasStatus(world, 'slow')]).toEqual([15, 30, false])
  clearStatus(world, 'slow', one)
  despawn(world, two)
  statuses(world)
  expect(events(world, StatusEnded)).toMatchObject([{ status: 'slow', entity: one }])
  expect(hasStatus(world, 'charged', two)).toBe(false)
})

test('a lifetime ends on its exact tick', () => {
  const world = start()
  const spark = spawn(world, { lifetime: 7 })
  for (let tick = 1; tick < 420; tick++) lifetimes(world)
  expect(isAlive(world, spark)).toBe(true)
  lifetimes(world)
  expect(isAlive(world, spark)).toBe(false)
})
