import { createWorld, get, Heading, loadGame, queryArea, set, the } from '@orrery/engine'
import { attaching, shooting } from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { box, circle } from '../../testing/scenes.fixture.ts'

const worldWith = (prefabs) =>
  createWorld(
    loadGame({
      id: 'a',
      arena: { width: 400, height: 400 },
      mechanics: [attaching, shooting],
      prefabs,
      levels: [{ place: [{ prefab: 'knight', x: 200, y: 200 }] }],
    }),
  )

const TIP = [
  { x: 40, y: -5 },
  { x: 60, y: 0 },
  { x: 40, y: 5 },
]

test.each([
  ['circle', circle(5, { offsetX: 50 })],
  ['box', box(30, 4, { offsetX: 40 })],
  ['segment', { shape: 'segment', x1: 40, y1: -9, x2: 60, y2: 9 }],
  ['polygon', { shape: 'polygon', points: TIP }],
])("a child's %s turns with its parent, and so does the way that it is drawn", (_, collider) => {
  const world = worldWith({
    knight: { heading: 0, children: [{ prefab: 'sword', turns: true }] },
    sword: { collider },
  })
  const sword = the(world, 'sword')
  const isAt = (x, y) => queryArea(world, { x, y }, circle(1)).includes(sword)
  expect([isAt(250, 200), isAt(200, 250)]).toEqual([true, false])
  set(world, the(world, 'knight'), Heading, Math.PI / 2)
  run(world, 0.1)
  expect([isAt(250, 200), isAt(200, 250)]).toEqual([false, true])
  expect(get(world, sword, Heading).angle).toBeCloseTo(Math.PI / 2)
})

test('a shot that has a heading faces the way that it was fired', () => {
  const weapon = { shot: 'slash', toward: 'heading', speed: 0, every: 0.5 }
  const world = worldWith({ knight: { heading: 2, weapon }, slash: { heading: {} } })
  run(world, 0.6)
  expect(get(world, the(world, 'slash'), Heading).angle).toBe(2)
})
