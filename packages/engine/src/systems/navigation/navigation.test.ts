import { createWorld, loadGame } from '@orrery/engine'
import { distanceToGoal, flowFieldTo, navGrid } from '@orrery/engine/mechanics'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { nextWaypoint, waypointToward } from './flow-field.ts'

const point = fc.record({ x: fc.nat(320), y: fc.nat(240) })
const wall = fc.record({
  at: point,
  width: fc.integer({ min: 2, max: 120 }),
  isUpright: fc.boolean(),
})

function worldWith(walls) {
  const place = walls.map(({ at, width, isUpright }) => ({
    ...at,
    collider: { shape: 'box', width, height: 10, angle: isUpright ? Math.PI / 2 : 0 },
  }))
  return createWorld(
    loadGame({ id: 'maze', arena: { width: 320, height: 240 }, levels: [{ place }] }),
  )
}

test('a walker takes the way that a whole flow field shows, whoever asked before it', () => {
  const walkers = fc.array(fc.tuple(point, fc.constantFrom(1, 6, 14)), { minLength: 12 })
  const ticks = fc.array(fc.tuple(point, walkers), { minLength: 6 })
  const property = fc.property(fc.array(wall, { minLength: 6 }), ticks, (walls, all) => {
    const [world, whole] = [worldWith(walls), navGrid(worldWith(walls))]
    for (const [goal, asking] of all) {
      const grid = navGrid(world)
      for (const [start, radius] of asking) {
        const flow = flowFieldTo(whole, goal, radius)
        // Its second question is from further along the way, which the first answer may cover.
        for (const from of [start, nextWaypoint(whole, flow, start, radius) ?? start])
          expect(waypointToward(grid, goal, from, radius, 1)).toEqual(
            nextWaypoint(whole, flow, from, radius),
          )
      }
    }
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})

test('a flow field that a game keeps is never written over', () => {
  const world = worldWith([])
  const kept = flowFieldTo(navGrid(world), { x: 4, y: 4 }, 1)
  for (let x = 20; x < 320; x += 20)
    waypointToward(navGrid(world), { x, y: 200 }, { x: 4, y: 4 }, 1, 1)
  expect(distanceToGoal(navGrid(world), kept, { x: 84, y: 44 })).toBe(120)
})
