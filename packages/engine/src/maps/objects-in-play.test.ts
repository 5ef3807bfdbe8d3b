import { join } from 'node:path'
import {
  Collider,
  createWorld,
  findAll,
  get,
  loadGame,
  Position,
  queryPoint,
  set,
  spawn,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { loadMaps, mapFromText } from '@orrery/engine/maps'
import {
  FellOut,
  objectOf,
  Patrol,
  patrolling,
  TileCleared,
  tileMaps,
} from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { describe, expect, test } from 'vitest'
import { box, circle } from '../testing/scenes.fixture.ts'
import { folderWith, tileset, tmx } from './files.fixture.ts'

const start = (maps, prefabs, more) =>
  createWorld(
    loadGame({
      id: 'test',
      mechanics: [tileMaps, patrolling],
      prefabs,
      levels: maps.map((map) => ({ map })),
      ...more,
    }),
  )

describe('properties', () => {
  const withProperties = (properties, more) =>
    start([mapFromText(['m'], { m: { object: 'Mob', properties } })], { mob: {} }, more)

  test("that name no component are the designer's own, and the game can read them", () => {
    const own = { items: ['Knife'], locked: true, max_life: 3, patrol: [{ x: 8, y: 8 }] }
    const world = withProperties({ ...own, Velocity_x: 5 })
    const mob = the(world, 'mob')
    expect(objectOf(world, mob).properties).toMatchObject(own)
    expect(get(world, mob, Velocity).x).toBe(5)
    expect(objectOf(world, spawn(world, 'mob'))).toBeUndefined()
  })

  test.each([
    ['patrl.speed', 'Did you mean "patrol"?'],
    ['bdoy', 'Did you mean "body"?'],
    ['walker', 'It needs walking'],
    ['body_color', 'body.color: unknown field'],
  ])('%s is taken for a mistake, unless the game says that it is plain', (name, message) => {
    expect(() => withProperties({ [name]: 1 })).toThrow(message)
    const world = withProperties({ [name]: 1 }, { plainProperties: [name] })
    expect(objectOf(world, the(world, 'mob')).properties).toEqual({ [name]: 1 })
  })
})

describe('shapes', () => {
  const tile = (id, shapes) => `<tile id="${id}"><objectgroup>${shapes}</objectgroup></tile>`
  const TILES = tileset(
    tile(0, '<object x="0" y="0"><polygon points="0,16 16,0 16,16"/></object>') +
      tile(1, '<object x="0" y="8" width="8" height="8"><ellipse/></object>') +
      tile(2, '<object width="4" height="16"/><object x="12" width="4" height="16"/>'),
    { firstgid: 1 },
  )
  const PREFABS = {
    rock: { tiles: 'solid' },
    ramp: { tiles: { heightLeft: 0, heightRight: 1 } },
    pad: { resizable: {} },
    ball: { resizable: {}, body: {} },
    shot: { collider: circle(1), body: {} },
  }
  async function withObjects(body, more, layer = '') {
    const text = tmx(`${TILES}<objectgroup ${layer}>${body}</objectgroup>`, { width: 4, height: 4 })
    return start(await loadMaps(join(folderWith({ 'a.tmx': text }), 'a.tmx')), PREFABS, more)
  }
  const SQUARE = 'y="32" width="32" height="32"'
  const ACROSS = 0x80000000

  /** Which of sixteen points in the top left 32 pixels are solid, in rows. */
  const solidsOf = (world) =>
    [5, 13, 21, 29]
      .map((y) =>
        [4, 12, 20, 28].map((x) => (queryPoint(world, { x, y }).length ? '#' : '.')).join(''),
      )
      .join(' ')

  test.each([
    [`<object type="pad" gid="1" ${SQUARE}/>`, '...# ..## .### ####'],
    [`<object type="pad" gid="${ACROSS + 1}" ${SQUARE}/>`, '#... ##.. ###. ####'],
    ['<object type="pad" gid="2" width="32" height="32" rotation="90"/>', '##.. ##.. .... ....'],
    [`<object type="rock" gid="3" ${SQUARE}/>`, '#..# #..# #..# #..#'],
    [`<object type="ramp" gid="${ACROSS + 4}" ${SQUARE}/>`, '#... ##.. ###. ####'],
    ['<object type="pad" width="32" height="24"><ellipse/></object>', '#### #### .##. ....'],
  ])('%s collides as it is drawn', async (object, solids) => {
    expect(solidsOf(await withObjects(object))).toBe(solids)
  })

  test("a body takes its tile's circle, or the box round any other shape", async () => {
    const world = await withObjects(
      `<object type="ball" gid="2" ${SQUARE}/><object type="ball" gid="1" ${SQUARE}/>`,
    )
    expect(findAll(world, 'ball').map((each) => get(world, each, Collider))).toMatchObject([
      { shape: 'circle', radius: 8, offsetX: -8, offsetY: 8 },
      { shape: 'box', width: 32, height: 32 },
    ])
  })

  test('one collider cannot be two shapes', async () => {
    await expect(withObjects('<object id="6" type="pad" gid="3"/>')).rejects.toThrow(
      'object "pad" (id 6): resizable: its tile has 2 collision shapes',
    )
  })

  test("a layer's class makes its shapes solid, and not its texts", async () => {
    const body =
      '<object width="16" height="8"/><object width="32" height="32"><text>Hi</text></object>'
    expect(solidsOf(await withObjects(body, {}, 'class="rock"'))).toBe('##.. .... .... ....')
  })

  test('a solid object keeps the components that its properties set', async () => {
    const route = ['from', 'to', 'speed'].map(
      (name) => `<property name="patrol.${name}" type="int" value="9"/>`,
    )
    const world = await withObjects(
      `<object type="rock" ${SQUARE}><properties>${route.join('')}</properties></object>`,
    )
    expect(get(world, the(world, 'rock'), Patrol).speed).toBe(9)
  })

  test('clearTiles takes away the solid object that was struck, whole, and no other', async () => {
    const world = await withObjects(
      `<object type="rock" gid="3" ${SQUARE}/><object type="rock" x="50" ${SQUARE}/>`,
      { rules: [{ on: { touch: ['shot', 'rock'] }, do: [{ clearTiles: 'rock' }] }] },
    )
    spawn(world, 'shot', { position: { x: 16, y: 16 }, velocity: { x: -60 } })
    expect(only(run(world, 0.5), TileCleared)).toMatchObject([{ prefab: 'rock', x: 16, y: 16 }])
    expect(findAll(world, 'rock').map((each) => get(world, each, Position).x)).toEqual([66])
  })
})

test.each([true, false])('one who roams goes on into the next map (kept: %s)', (keep) => {
  const hero = { object: 'hero', properties: { velocity: { x: 60 }, items: ['Knife'] } }
  const room = (name, rows, x, y, neighbour) => ({
    ...mapFromText(rows, { '@': hero }, { name }),
    inWorld: { x, y, depth: 0 },
    neighbours: [neighbour],
  })
  const maps = [
    room('hall', ['.@'], 100, 0, { name: 'yard', side: 'east' }),
    room('yard', ['..', '..'], 132, -16, { name: 'hall', side: 'west' }),
  ]
  const world = start(maps, { hero: { collider: box(4, 4), body: {}, roams: {}, keep } })
  for (let tick = 0; tick < 20; tick++) step(world)
  expect(status(world).level).toBe(1)
  expect(get(world, the(world, 'hero'), Position)).toEqual({ x: expect.closeTo(12), y: 24 })
  expect(objectOf(world, the(world, 'hero'))?.properties.items).toEqual(
    keep ? ['Knife'] : undefined,
  )
  set(world, the(world, 'hero'), Velocity, { x: 0, y: 60 })
  expect(only(run(world, 1), FellOut), 'nothing lies to the south').toHaveLength(1)
  expect(status(world).level).toBe(1)
})
