import { createWorld, get, loadGame, Position, status, step, the } from '@orrery/engine'
import { mapFromText } from '@orrery/engine/maps'
import { chasing, tileMaps } from '@orrery/engine/mechanics'
import { checkPurity, hold, run, runUntil } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { box, circle } from '../../testing/scenes.fixture.ts'

const gameOf = (prefabs, maps, rules = []) =>
  loadGame({
    id: 'a',
    mechanics: [tileMaps, chasing],
    prefabs,
    levels: maps.map((map) => ({ map })),
    rules,
  })

const doorTo = (level) => ({
  object: 'door',
  name: 'way',
  properties: { door: { level, at: 'way' } },
})

const ROOMS = gameOf(
  {
    hero: { collider: circle(6), body: {}, control: { speed: 90 }, keep: true },
    door: { collider: box(16, 16, { sensor: true }), door: {} },
  },
  [
    mapFromText(['.@..D'], { '@': { object: 'hero' }, D: doorTo('east') }, { name: 'west' }),
    mapFromText(['D....'], { D: doorTo('west') }, { name: 'east' }),
  ],
  [{ on: { touch: ['hero', 'door'] }, do: [{ goThrough: { door: 'door', who: 'hero' } }] }],
)

test.each([0, 1])('one who turns round in a doorway after %i s goes back through it', (wait) => {
  const world = createWorld(ROOMS)
  for (const [key, level] of [
    ['right', 1],
    ['left', 0],
    ['right', 1],
  ]) {
    runUntil(world, () => status(world).level === level, { player: { held: [key] }, limit: 1 })
    run(world, wait)
    expect(status(world).level).toBe(level)
  }
  checkPurity(ROOMS, { player: (each) => ({ held: [status(each).level ? 'left' : 'right'] }) })
})

test('one who walks on from a doorway stays in the new room', () => {
  const world = createWorld(ROOMS)
  hold(world, 'right', 1)
  expect(status(world).level).toBe(1)
})

test('tiles that are moved stop the run with their name', () => {
  const game = gameOf({ rock: { tiles: 'solid', velocity: { x: 60 } } }, [
    mapFromText(['#'], { '#': 'rock' }),
  ])
  expect(() => step(createWorld(game))).toThrow('The tiles of "rock" were moved')
})

test.each([6, 50, 100])('a chaser of radius %i finds the wide gap in a wall of tiles', (radius) => {
  const rows = Array.from({ length: 50 }, (_, row) => {
    const wall = row < 30 || row > 46 ? '#' : '.'
    return row === 10
      ? `${'.'.repeat(9)}C${'.'.repeat(14)}#${'.'.repeat(14)}@${'.'.repeat(9)}`
      : '.'.repeat(24) + wall
  })
  const chase = { target: 'hero', speed: 400, avoidsWalls: true }
  const prefabs = {
    rock: { tiles: 'solid' },
    hero: {},
    ogre: { collider: circle(radius), body: {}, chase },
  }
  const world = createWorld(
    gameOf(prefabs, [
      mapFromText(rows, { '#': 'rock', C: { object: 'ogre' }, '@': { object: 'hero' } }),
    ]),
  )
  run(world, 5)
  expect(get(world, the(world, 'ogre'), Position).x).toBeGreaterThan(500)
})
