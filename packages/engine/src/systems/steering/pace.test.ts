import { get, Position, spawn, step, Velocity } from '@orrery/engine'
import { cruising, laneChanging, patrolling, tethering } from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { arena } from '../../testing/scenes.fixture.ts'

describe.each([0.5, 2, 3])('at a pace of %d', (pace) => {
  function start(parts) {
    const world = arena(900, 900, { mechanics: [cruising, laneChanging, patrolling, tethering] })
    return { world, entity: spawn(world, { pace, ...parts }) }
  }

  test('a patrol turns at its end without a pause', () => {
    const { world, entity } = start({ patrol: { from: 0, to: 100, speed: 70 } })
    run(world, 150 / 70 / pace)
    expect(Math.abs(get(world, entity, Position).y - 50)).toBeLessThan(5)
  })

  test('a change of lane ends in its middle', () => {
    const { world, entity } = start({ lane: { index: 1 }, position: { x: 7 } })
    run(world, 1)
    expect(get(world, entity, Position).x).toBeCloseTo(450)
  })

  test('the quickest cruise settles at its speed', () => {
    const { world, entity } = start({ cruise: { speed: 100, ease: 60 }, velocity: { x: 1 } })
    run(world, 1)
    expect(get(world, entity, Velocity).x).toBeCloseTo(100)
  })

  test('the stiffest tether settles at the cursor', () => {
    const { world, entity } = start({ tether: { stiffness: 900, damping: 60 } })
    for (let tick = 0; tick < 120; tick++) step(world, { pointer: { x: 50, y: 50 } })
    expect(get(world, entity, Position).x).toBeCloseTo(50)
  })
})
