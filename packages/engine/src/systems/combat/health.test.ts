import { set, spawn } from '@orrery/engine'
import { damage, Health, healthKeeping, healthOf, repair } from '@orrery/engine/mechanics'
import { expect, test } from 'vitest'
import { arena } from '../../testing/scenes.fixture.ts'

test('nothing leaves an entity with a health from which it could never die', () => {
  const world = arena(9, 9, { mechanics: [healthKeeping] })
  const entity = spawn(world, { health: { max: 5, lost: 3 } })
  expect(() => damage(world, entity, undefined)).toThrow('amount of health, got nothing')
  expect(() => repair(world, entity, NaN)).toThrow('amount of health, got NaN')
  expect(() => set(world, entity, Health, { max: 2 })).toThrow('more is lost than its max')
  repair(world, entity, -9)
  expect(healthOf(world, entity)).toBe(2)
})
