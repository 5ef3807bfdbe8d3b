import { defineAction, spawn, step } from '@orrery/engine'
import { Dashed, dashCharge, dashing, Jumped, jumping } from '@orrery/engine/mechanics'
import { only, press, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena, at, box, mover, solid, velocityOf } from '../../testing/scenes.fixture.ts'

test('a dash covers its distance, then waits out its cooldown', () => {
  const world = arena(900, 900, { mechanics: [dashing], actions: [defineAction('dash')] })
  const hero = spawn(world, {
    heading: Math.PI / 2,
    dash: { action: 'dash', speed: 600, duration: 0.2, cooldown: 1 },
  })
  press(world, 'dash')
  expect(velocityOf(world, hero)).toEqual({ x: expect.closeTo(0), y: 600 })
  const dashesIn = (seconds) => only(run(world, seconds, { pressed: ['dash'] }), Dashed).length
  expect([dashesIn(0.5), dashCharge(world, hero), at(world, hero).y]).toEqual([0, 0.5, 120])
  expect([dashesIn(29 / 60), dashesIn(1 / 60)]).toEqual([0, 1])
})

test('a jump needs the ground, give or take a moment', () => {
  const world = arena(900, 900, {
    mechanics: [jumping],
    gravity: { y: 1000 },
    actions: [defineAction('jump')],
  })
  solid(world, box(100, 10), 0, 15)
  mover(world, box(20, 20), [0, 0], [0, 0], {}, { jump: { action: 'jump', speed: 300 } })
  step(world)
  expect(only(press(world, 'jump'), Jumped)).toHaveLength(1)
  run(world, 0.2)
  expect(only([...press(world, 'jump'), ...run(world, 0.3)], Jumped)).toHaveLength(0)
  expect(only([...press(world, 'jump'), ...run(world, 0.1)], Jumped)).toHaveLength(1)
})
