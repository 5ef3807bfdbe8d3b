import { createWorld, defineGame, findAll, resource, spawn } from '@orrery/engine'
import { ChangedLane, laneChanging, RowStarted, Rows, rowSpawning } from '@orrery/engine/mechanics'
import { hold, only, press, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { at, real } from '../../testing/scenes.fixture.ts'

const start = (lanes, rows = {}, seed = 0) =>
  createWorld(
    defineGame({
      id: 'lanes',
      arena: { width: lanes * 100, height: 900 },
      mechanics: [laneChanging, rowSpawning],
      lanes,
      rows: { obstacles: ['cone'], prize: 'coin', ...rows },
      prefabs: { cone: { edges: 'despawn' }, coin: { edges: 'despawn' } },
    }),
    { seed },
  )

test('a press moves one lane, holding moves no further, and the road has an edge', () => {
  const world = start(3)
  const runner = spawn(world, { lane: { index: 0 }, position: { x: 50 } })
  expect(only(press(world, 'left'), ChangedLane)).toEqual([])
  expect(only(hold(world, 'right', 1), ChangedLane)).toMatchObject([{ from: 0, to: 1 }])
  expect(at(world, runner).x).toBeCloseTo(150)
})

test('rows stay exactly their spacing apart through a change of speed', () => {
  const world = start(3, { spacing: 130, speed: 77 })
  run(world, 4)
  resource(world, Rows).speed = 301
  run(world, 1.5)
  const heights = [...new Set(findAll(world, 'cone').map((cone) => at(world, cone).y))].sort(
    (a, b) => a - b,
  )
  expect(heights.length).toBeGreaterThan(4)
  for (const [i, y] of heights.entries()) expect(y - heights[0]).toBeCloseTo(i * 130)
})

test('whatever the lanes, fill and reach, each free lane leads on to a free lane and to the prize', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 9 }),
      real(0, 9),
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 2, max: 5 }),
      fc.nat(),
      (lanes, fill, reach, prizeEvery, seed) => {
        const rows = only(
          run(start(lanes, { fill, reach, prizeEvery, speed: 12_000 }, seed), 0.5),
          RowStarted,
        )
        expect(rows).toHaveLength(30)
        rows.forEach(({ free, prize }, i) => {
          expect(free.length).toBeGreaterThan(0)
          if (prize >= 0) expect(free).toContain(prize)
          for (const from of rows[i - 1]?.free ?? []) {
            expect(
              Math.min(...(prize < 0 ? free : [prize]).map((to) => Math.abs(to - from))),
            ).toBeLessThanOrEqual(reach)
          }
        })
      },
    ),
  )
})
