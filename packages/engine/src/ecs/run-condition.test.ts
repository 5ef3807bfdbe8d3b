import {
  defineComponent,
  despawn,
  Lifetime,
  restore,
  snapshot,
  spawn,
  status,
  step,
  whileAny,
} from '@orrery/engine'
import { expect, test } from 'vitest'
import { arena } from '../testing/scenes.fixture.ts'

test('a system under whileAny runs in just the ticks in which something has its component', () => {
  const ticks = []
  const note = whileAny(Lifetime, (each) => ticks.push(status(each).tick))
  const world = arena(100, 100, { systems: { control: [note] } })
  step(world)
  const spark = spawn(world, { lifetime: 9 })
  step(world)
  const saved = snapshot(world)
  despawn(world, spark)
  step(world)
  step(world)
  restore(world, saved)
  step(world)
  expect(ticks).toEqual([2, 3])
})

test('whileAny refuses a component that the game does not list', () => {
  const never = whileAny(defineComponent('ghost', {}), () => {})
  const world = arena(100, 100, { systems: { control: [never] } })
  expect(() => step(world)).toThrow('The component "ghost" is not part of this game.')
})
