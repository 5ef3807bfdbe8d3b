import { expect, test, vi } from 'vitest'
import { get, set } from '../ecs/access.ts'
import { Position, Velocity } from '../ecs/core.ts'
import { despawn } from '../ecs/spawn.ts'
import { findAll, the } from '../game/targets.ts'
import { createWorld, spawn, step } from '../systems/defaults.ts'
import { defineGame } from '../systems/define-game.ts'
import { respawn } from '../systems/lives/lives.ts'
import { followCamera } from './follow-camera.ts'

// PixiJS reads this as it is imported, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }))

/** A hero in the middle of a large arena, filmed at 320 by 180. */
function film(settings = {}, definition = {}, pixel = 1) {
  const game = defineGame({
    id: 'film',
    arena: { width: 4000, height: 2000 },
    prefabs: { hero: {} },
    levels: [{ place: [{ prefab: 'hero', x: 2000, y: 1000 }] }],
    ...definition,
  })
  const world = createWorld(game)
  const camera = followCamera({ target: 'hero', width: 320, height: 180, ...settings })
  const display = { pixel, cropped: 0 }
  const draw = (elapsed, isFirst = false) => {
    camera.update({ world, between: 1, elapsed, isFirst, ...display })
    return { ...camera.scroll }
  }
  draw(0, true)
  const run = (frames, ticks = 1) =>
    Array.from({ length: frames }, () => {
      for (let i = 0; i < ticks; i++) step(world)
      return draw(ticks / 60)
    })
  const change = (component, values) => set(world, the(world, 'hero'), component, values)
  return { world, camera, display, run, change }
}

test('zoom enlarges about the target, and the pointer is mapped back', () => {
  const { camera } = film({ zoom: 2.5 })
  const spot = { x: 2010, y: 996, scale: 1 }
  camera.project(spot)
  expect(spot).toEqual({ x: 185, y: 80, scale: 2.5 })
  expect(camera.unproject(spot)).toEqual({ x: 2010, y: 996 })
})

test("the target roams a dead zone, in the arena's pixels, and tows the camera from its edge", () => {
  const { run, change } = film({ zoom: 2, lag: 0, deadZone: { width: 61 } })
  change(Velocity, { x: 60 })
  const scrolls = run(40).map(({ x }) => x)
  expect(new Set(scrolls.slice(0, 30))).toEqual(new Set([3840]))
  expect(scrolls.at(-1)).toBe(3859)
  change(Velocity, { x: -37 })
  expect(new Set(run(90).map(({ x }) => x))).toEqual(new Set([3859]))
})

test.each([
  [0.5, 60, { x: 130, y: 60 }],
  [{ x: 0.5 }, -60, { x: 190, y: 90 }],
  [0.5, 600, { x: 53, y: 30 }],
])('a look ahead of %j at %d px/s holds the target at %j', (lookAhead, speed, held) => {
  const { run, change } = film({ lag: 0, lookAhead, bounds: { width: 9000, height: 9000 } })
  change(Velocity, { x: speed, y: speed })
  const { x, y } = run(180).at(-1)
  expect(Math.abs(2000 + 3 * speed - x - held.x)).toBeLessThanOrEqual(1)
  expect(Math.abs(1000 + 3 * speed - y - held.y)).toBeLessThanOrEqual(1)
})

test('it stops at its bounds, and glides to new ones', () => {
  let room = { x: 1000, y: 990, width: 1010, height: 500 }
  const { camera, run } = film({ bounds: () => room })
  expect(camera.scroll).toEqual({ x: 1690, y: 990 })
  room = undefined
  const scrolls = run(90)
  expect(scrolls[0].x).toBeLessThan(1720)
  expect(scrolls.at(-1)).toEqual({ x: 1840, y: 910 })
  room = { x: 0, y: 0 }
  expect(() => run(1)).toThrow('bounds().width: expected a finite number above 0')
})

test('an arena that is smaller than the picture is centred, with or without a target', () => {
  const arena = { width: 100, height: 50 }
  expect(film({ zoom: 2 }, { arena }).camera.scroll).toEqual({ x: -60, y: -40 })
  expect(film({}, { arena, levels: [{}] }).camera.scroll).toEqual({ x: -110, y: -65 })
})

test.each([1, 5])('it cuts to a target that is put elsewhere, at %d ticks a frame', (ticks) => {
  const { world, run, change } = film({ lag: 1, deadZone: { width: 50 }, lookAhead: 1 })
  change(Position, { x: 2100, y: 1000 })
  expect(run(1, ticks)).toEqual([{ x: 1940, y: 910 }])
  respawn(world, the(world, 'hero'))
  expect(run(1, ticks)).toEqual([{ x: 1840, y: 910 }])
  despawn(world, the(world, 'hero'))
  expect(run(1, ticks)).toEqual([{ x: 1840, y: 910 }])
  spawn(world, 'hero', { position: { x: 2010, y: 1000 } })
  expect(run(1, ticks)).toEqual([{ x: 1850, y: 910 }])
})

test('it cuts when a level begins, and not for mere speed', () => {
  const levels = [2000, 2010].map((x) => ({ place: [{ prefab: 'hero', x, y: 1000 }] }))
  const rules = [{ on: { time: 1 }, do: [{ level: 'next' }] }]
  const { run, change } = film({ lag: 1 }, { levels, rules })
  expect(new Set(run(70).map(({ x }) => x))).toEqual(new Set([1840, 1850]))
  change(Velocity, { x: 6000 })
  expect(run(1, 5)[0].x).toBeLessThan(1900)
})

test.each([
  [1, 1, 50],
  [2, 1, 77],
  [0.4, 1.5, 13],
])(
  'with pixels of %d at zoom %d and %d px/s it scrolls by whole ones, never back',
  (pixel, zoom, speed) => {
    const { run, change } = film({ zoom, deadZone: { width: 9 }, lookAhead: 0.2 }, {}, pixel)
    change(Velocity, { x: speed })
    const scrolls = run(300).map(({ x }) => x / pixel)
    expect(scrolls.filter((x) => Math.abs(x - Math.round(x)) > 1e-6)).toEqual([])
    expect(scrolls).toEqual([...scrolls].sort((a, b) => a - b))
    expect(scrolls.at(-1) - scrolls[0]).toBeGreaterThan((4.5 * speed * zoom) / pixel)
  },
)

test.each([
  [{ zoom: 0 }, 'zoom: expected a finite number above 0'],
  [{ deadZone: { x: 4 } }, 'deadZone.x: unknown field'],
  [{ lookAhead: { x: -1 } }, 'lookAhead.x: expected a finite number of at least 0'],
  [{ bounds: { width: 9 } }, 'bounds.height: expected a finite number above 0'],
])('%j is refused by its path', (settings, fault) => {
  expect(() => film(settings)).toThrow(fault)
})

test.each([
  [{ x: 1990, width: 900 }, 1920],
  [{ x: 1110, width: 900 }, 1760],
  [{ x: 1990, width: 100 }, 1880],
])('cropped in a pause, it at once keeps what shows to the bounds %j', (room, scroll) => {
  const { display, run } = film({ bounds: { ...room, height: 2000 } })
  display.cropped = 70
  expect(run(1, 0)[0].x).toBe(scroll)
})

test.each([
  [{ lookAhead: 2 }, 100],
  [{ deadZone: { width: 256 } }, 232],
])('with its sides cropped, %j leaves the target in what shows', (settings, held) => {
  const { display, run, change } = film({ lag: 0, ...settings })
  display.cropped = 70
  change(Velocity, { x: 120 })
  expect(2360 - run(180).at(-1).x).toBe(held)
})

/** Two heroes side by side, who part at so many pixels a second each. */
function filmTwo(settings, players, velocity) {
  const game = defineGame({
    id: 'film',
    arena: { width: 4000, height: 2000 },
    players: { max: 2 },
    prefabs: { hero: {} },
    levels: [
      {
        place: [-1, 1].map((side, i) => ({
          prefab: 'hero',
          ...(players > 1 && { player: i }),
          x: 2000 + 10 * side,
          y: 1000,
          velocity: { x: velocity.x * side, y: velocity.y * side },
        })),
      },
    ],
  })
  const world = createWorld(game, { players })
  const camera = followCamera({ target: 'hero', width: 320, height: 180, ...settings })
  const heroes = findAll(world, 'hero')
  const run = (frames, viewers?) =>
    Array.from({ length: frames }, () => {
      step(world)
      camera.update({ world, between: 1, elapsed: 1 / 60, pixel: 1, cropped: 0, viewers })
      return findAll(world, 'hero').map((hero) => {
        const spot = { ...get(world, hero, Position), scale: 1 }
        camera.project(spot)
        return spot
      })
    })
  return { world, camera, heroes, run }
}

const isInPicture = ({ x, y }) => x > 0 && x < 320 && y > 0 && y < 180

test.each([
  ['two players', {}, 2, { x: 100, y: 0 }, 0.5],
  ['two players, with a dead zone', { deadZone: { height: 120 } }, 2, { x: 0, y: 60 }, 0.5],
  ['any targets, if it has a least zoom', { zoom: 2, minZoom: 0.25 }, 1, { x: 200, y: 0 }, 0.25],
])(
  'it keeps %s in view, and zooms out no further than it may',
  (_, settings, players, velocity, least) => {
    const { camera, run } = filmTwo(settings, players, velocity)
    expect(run(150).flat().every(isInPicture)).toBe(true)
    run(300)
    expect(camera.zoom).toBe(least)
    expect(camera.unproject({ x: 160, y: 90 })).toEqual({ x: 2000, y: 1000 })
  },
)

test('it glides back in on the player who is left', () => {
  const { world, camera, heroes, run } = filmTwo({}, 2, { x: 100, y: 0 })
  const [, before] = run(120).at(-1)
  set(world, heroes[1], Velocity, { x: 0 })
  despawn(world, heroes[0])
  const after = run(400).flat()
  expect(Math.abs(after[0].x - before.x)).toBeLessThan(20)
  expect([camera.zoom, Math.round(after.at(-1).x)]).toEqual([1, 160])
})

test('where the other plays at another screen, it follows only the player at this one', () => {
  const { camera, run } = filmTwo({ lag: 0 }, 2, { x: 100, y: 0 })
  const [, own] = run(200, [1]).at(-1)
  expect([camera.zoom, Math.round(own.x)]).toEqual([1, 160])
})

test('a least zoom above the zoom is refused', () => {
  expect(() => film({ minZoom: 1.5 })).toThrow('minZoom')
})
