import {
  columns,
  createWorld,
  events,
  findAll,
  get,
  loadGame,
  Position,
  slotOf,
  status,
  step,
  the,
} from '@orrery/engine'
import { mapFromText } from '@orrery/engine/maps'
import { attaching, portals, Teleported, tileAt, tileMaps } from '@orrery/engine/mechanics'
import { run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { box, circle } from '../../testing/scenes.fixture.ts'

const HERO = {
  collider: box(8, 8),
  body: {},
  velocity: { x: 60 },
  children: [{ prefab: 'lamp', x: 10 }],
}
const LAMP = { collider: circle(2, { sensor: true }) }
const SEATED = [10, 0, 10, 0].map((each) => expect.closeTo(each))

/** The lamp's place from the hero's, as the tick ends and as it began. */
function offsetsOf(world) {
  const { x, y, fromX, fromY } = columns(world, Position)
  const [hero, lamp] = ['hero', 'lamp'].map((name) => slotOf(world, the(world, name)))
  return [x, y, fromX, fromY].map((column) => column[lamp] - column[hero])
}

const worldOf = (mechanics, prefabs, more) =>
  createWorld(
    loadGame({
      id: 'travel',
      arena: { width: 400, height: 100 },
      mechanics,
      prefabs: { hero: HERO, lamp: LAMP, ...prefabs },
      ...more,
    }),
  )

describe.each(['first', 'last'])('with attaching listed %s', (order) => {
  const beside = (other) => (order === 'first' ? [attaching, other] : [other, attaching])

  test('a child goes through a portal with its parent, and not before it', () => {
    const gate = { collider: box(4, 40, { sensor: true }), portal: 'x' }
    const place = [
      { prefab: 'hero', x: 20, y: 50 },
      { prefab: 'gate', x: 50, y: 50 },
    ]
    const world = worldOf(beside(portals), { gate }, { levels: [{ place }] })
    let teleports = 0
    for (let tick = 0; tick < 40; tick++) {
      step(world)
      teleports += events(world, Teleported).length
      expect(offsetsOf(world)).toEqual(SEATED)
    }
    expect(teleports).toBe(1)
    expect(get(world, the(world, 'hero'), Position).x).toBeGreaterThan(350)
  })

  test.each([true, false])('a child arrives at a door with its parent (kept: %s)', (keep) => {
    const legend = {
      '@': { object: 'hero' },
      d: { object: 'door', properties: { door: { level: 'cellar', at: 'west' } } },
      w: { object: 'spot', name: 'west' },
    }
    const levels = [
      { map: mapFromText(['@ d '], legend, { name: 'hall' }) },
      { map: mapFromText(['      ', '    w '], legend, { name: 'cellar' }) },
    ]
    const door = { collider: box(4, 16, { sensor: true }) }
    const rules = [
      { on: { touch: ['hero', 'door'] }, do: [{ goThrough: { door: 'door', who: 'hero' } }] },
    ]
    const prefabs = { hero: { ...HERO, keep }, door, spot: {} }
    const world = worldOf(beside(tileMaps), prefabs, { levels, rules })
    for (let tick = 0; tick < 30; tick++) {
      step(world)
      expect(findAll(world, 'lamp')).toHaveLength(1)
      expect(offsetsOf(world)).toEqual(SEATED)
    }
    expect(status(world).level).toBe(1)
  })

  test('a child touches the tiles that it reaches, and none past the wall that stops its parent', () => {
    const legend = { '@': { object: 'hero' }, '#': 'rock', B: 'block' }
    const world = worldOf(
      beside(tileMaps),
      {
        hero: { ...HERO, velocity: { x: 600 } },
        rock: { tiles: 'solid' },
        block: { tiles: 'solid' },
      },
      {
        levels: [{ map: mapFromText(['@ B  #B'], legend) }],
        rules: [{ on: { touch: ['lamp', 'block'] }, do: [{ clearTiles: 'block' }] }],
      },
    )
    run(world, 1)
    expect([40, 104].map((x) => tileAt(world, 'tiles', { x, y: 8 }) !== undefined)).toEqual([
      false,
      true,
    ])
    expect(offsetsOf(world)).toEqual(SEATED)
  })
})
