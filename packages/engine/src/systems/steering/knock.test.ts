import {
  createWorld,
  get,
  Heading,
  has,
  loadGame,
  Position,
  respawn,
  the,
  Velocity,
} from '@orrery/engine'
import { chasing, facing, Knock, knocking } from '@orrery/engine/mechanics'
import { hold, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { box, circle } from '../../testing/scenes.fixture.ts'

function worldWith(hero, more = []) {
  const prefabs = {
    hero: { collider: circle(5), body: {}, control: { speed: 100 }, ...hero },
    slime: { chase: { target: 'hero', speed: 50, range: 60 } },
    wall: { collider: box(2, 99) },
  }
  const place = [{ prefab: 'hero', x: 100, y: 50 }, { prefab: 'slime', x: 0, y: 50 }, ...more]
  const rules = [
    {
      on: { press: 'up' },
      do: [{ knock: { target: 'hero', from: 'slime', speed: 600, seconds: 0.5 } }],
    },
  ]
  const arena = { width: 400, height: 100 }
  return createWorld(
    loadGame({
      id: 'a',
      arena,
      mechanics: [chasing, facing, knocking],
      prefabs,
      levels: [{ place }],
      rules,
    }),
  )
}

const xOf = (world, name) => get(world, the(world, name), Position).x

test.each([1, 0.5])(
  'at pace %f, a knock throws one back against its steering, and then gives that back',
  (pace) => {
    const world = worldWith({ pace })
    run(world, 1 / 60, { pressed: ['up'] })
    hold(world, 'left', 0.5 / pace)
    // Half of the speed, for half a second.
    expect(Math.abs(xOf(world, 'hero') - 250)).toBeLessThan(6)
    expect(has(world, the(world, 'hero'), Knock)).toBe(false)
    hold(world, 'left', 0.1)
    expect(get(world, the(world, 'hero'), Velocity).x).toBe(-100)
  },
)

test('a wall stops a knock', () => {
  const world = worldWith({}, [{ prefab: 'wall', x: 121, y: 50 }])
  run(world, 1 / 60, { pressed: ['up'] })
  run(world, 1)
  expect(xOf(world, 'hero')).toBeCloseTo(115)
})

test('a chaser with a range waits for its target, and stops when that gets away', () => {
  const world = worldWith({})
  run(world, 1)
  expect(xOf(world, 'slime')).toBe(0)
  hold(world, 'left', 0.6)
  hold(world, 'right', 2)
  const stoppedAt = xOf(world, 'slime')
  run(world, 1)
  expect(stoppedAt).toBeGreaterThan(10)
  expect(xOf(world, 'slime')).toBe(stoppedAt)
})

test('a respawn ends a knock', () => {
  const world = worldWith({})
  run(world, 0.1, { pressed: ['up'] })
  respawn(world, the(world, 'hero'))
  run(world, 1)
  expect(xOf(world, 'hero')).toBe(100)
})

test.each([1, 0.7])('at pace %f, a knock does not turn one who faces its travel', (pace) => {
  const world = worldWith({ pace, facesTravel: {} })
  hold(world, 'left', 0.1)
  run(world, 1 / 60, { pressed: ['up'] })
  const { angle } = get(world, the(world, 'hero'), Heading)
  run(world, 1)
  expect(xOf(world, 'hero')).toBeGreaterThan(200)
  expect(get(world, the(world, 'hero'), Heading).angle).toBe(angle)
})
