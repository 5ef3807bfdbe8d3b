import { defineAction } from '@orrery/engine'
import { hovered, Picked, picking } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { arena, circle, solid } from '../../testing/scenes.fixture.ts'

test('a press picks the top pickable under the pointer, once, and so does the action', () => {
  const world = arena(500, 500, {
    mechanics: [picking],
    actions: [defineAction('use')],
    picker: { action: 'use' },
  })
  const [below, above] = [100, 130].map((x) => solid(world, circle(40), x, 100, { pickable: {} }))
  solid(world, circle(400))
  const picks = (x, more) =>
    only(
      run(world, 0.1, {
        pointer: { x, y: 100, down: more === 'down' },
        held: more === 'use' ? ['use'] : [],
      }),
      Picked,
    ).map(({ entity }) => entity)
  expect([picks(70), hovered(world)]).toEqual([[], below])
  expect([picks(110, 'down'), picks(70, 'use'), picks(300, 'down'), hovered(world)]).toEqual([
    [above],
    [below],
    [],
    undefined,
  ])
})
