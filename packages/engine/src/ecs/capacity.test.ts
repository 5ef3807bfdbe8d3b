import {
  addScore,
  columns,
  defineComponent,
  entityAt,
  field,
  get,
  query,
  reserve,
  restore,
  snapshot,
  spawn,
  status,
  step,
} from '@orrery/engine'
import { describe, expect, test } from 'vitest'
import { arena } from '../testing/scenes.fixture.ts'

const Gun = defineComponent('gun', { ammo: field.int(5) })

function fire(world, shots) {
  const { ammo } = columns(world, Gun)
  const [slot] = query(world, [Gun])
  for (let i = 0; i < shots; i++) spawn(world, {})
  ammo[slot]--
  addScore(world, get(world, entityAt(world, slot), Gun).ammo)
}

function range(others, system) {
  const world = arena(9, 9, {
    components: [Gun],
    prefabs: { dot: {} },
    systems: { react: [system] },
  })
  spawn(world, { gun: {} })
  for (let i = 0; i < others; i++) spawn(world, 'dot')
  return world
}

describe.each([0, 62, 1022, 1023, 2046, 3070, 6500])('among %d other entities', (others) => {
  test('a system keeps its columns through 1,024 spawns, also after a restore', () => {
    const world = range(others, (each) => fire(each, 1024))
    const start = snapshot(world)
    for (let round = 0; round < 2; round++) {
      step(world)
      expect(status(world).score).toBe(4)
      restore(world, start)
    }
  })
})

test('a write that would be lost is an error that gives the remedy, whatever the past', () => {
  const world = range(0, (each) => fire(each, 3000))
  const start = snapshot(world)
  for (let round = 0; round < 2; round++) {
    expect(() => step(world)).toThrow(/write to gun.ammo.*reserve\(world, count\)/)
    restore(world, start)
  }
})

test('a system that reserves room first may spawn any number', () => {
  const world = range(0, (each) => {
    reserve(each, 3000)
    fire(each, 3000)
  })
  step(world)
  expect(status(world).score).toBe(4)
})

test('a write that is lost between steps is found by the next', () => {
  const world = range(0, () => {})
  const { ammo } = columns(world, Gun)
  for (let i = 0; i < 3000; i++) spawn(world, 'dot')
  ammo[1] = 9
  expect(() => step(world)).toThrow('write to gun.ammo')
})

test('after a restore the columns are as long as they were', () => {
  const world = range(0, () => {})
  const [start, { length }] = [snapshot(world), columns(world, Gun).ammo]
  for (let i = 0; i < 3000; i++) spawn(world, 'dot')
  restore(world, start)
  expect(columns(world, Gun).ammo).toHaveLength(length)
})
