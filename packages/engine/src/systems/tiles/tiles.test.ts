import {
  Arena,
  between,
  Collider,
  createRandom,
  createWorld,
  defineAction,
  defineGame,
  events,
  findAll,
  get,
  hash,
  isGrounded,
  loadGame,
  Position,
  queryPoint,
  raycast,
  resource,
  restore,
  set,
  snapshot,
  spawn,
  status,
  step,
  Touched,
  the,
} from '@orrery/engine'
import { Flip, mapFromText } from '@orrery/engine/maps'
import {
  activityOf,
  chasing,
  distanceToGoal,
  flowFieldTo,
  Health,
  healthKeeping,
  jumping,
  navGrid,
  setTile,
  TileCleared,
  tileAt,
  tileMaps,
} from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  anyAngle,
  at,
  box,
  circle,
  mover,
  polar,
  real,
  speedOf,
} from '../../testing/scenes.fixture.ts'

const LEGEND = {
  '#': 'rock',
  B: 'Block',
  '-': 'ledge',
  H: 'rungs',
  '^': 'spikes',
  '/': { tile: 'rock', slope: [0, 1] },
  '\\': { tile: 'rock', slope: [1, 0] },
  '@': { object: 'hero' },
}
const mapOf = (rows, more = {}, options = {}) => mapFromText(rows, { ...LEGEND, ...more }, options)

const PREFABS = {
  rock: { tiles: 'solid' },
  block: { extends: 'rock' },
  ledge: { tiles: 'oneWay' },
  rungs: { tiles: 'oneWay', ladder: {} },
  spikes: { tiles: 'sensor', hazard: 30 },
  hero: {
    collider: box(10, 14),
    body: {},
    control: { speed: 90, axis: 'x' },
    jump: { action: 'jump', speed: 260 },
    health: 100,
  },
}

const gameOf = (maps, { prefabs, ...more } = {}) =>
  loadGame({
    id: 'test',
    arena: { width: 320, height: 180 },
    gravity: { y: 900 },
    mechanics: [tileMaps, jumping, healthKeeping, chasing],
    actions: [defineAction('jump')],
    prefabs: { ...PREFABS, ...prefabs },
    levels: maps.map((map) => ({ map })),
    ...more,
  })

const start = (rows, more) => createWorld(gameOf([mapOf(rows)], more))
const feetOf = (world) => at(world, the(world, 'hero')).y + 7
const hold = (world, ticks, ...held) => {
  for (let tick = 0; tick < ticks; tick++) step(world, { held })
}
const cell = (column, row) => ({ x: 16 * column + 8, y: 16 * row + 8 })
const LAYER = mapOf(['#']).layers[0].name
const WEIGHTLESS = { gravity: { y: 0 } }

describe('tiles collide', () => {
  test('a hero runs over flats and slopes at its own speed, never off the ground', () => {
    const world = start(['      /#\\          ', '@    /###\\/\\       ', '###################'])
    const hero = the(world, 'hero')
    hold(world, 10)
    let top = Infinity
    for (let tick = 0; tick < 180; tick++) {
      step(world, { held: ['right'] })
      expect(isGrounded(world, hero)).toBe(true)
      top = Math.min(top, feetOf(world))
    }
    expect([at(world, hero).x, top, feetOf(world)]).toEqual(
      [278, 0, 32].map((each) => expect.closeTo(each, 3)),
    )
  })

  test('no ball leaves a room of tiles, enters one, or changes speed, however fast', () => {
    const rows = ['#########', '#  #    #', '# /#\\ # #', '#       #', '# ## /\\ #', '#########']
    fc.assert(
      fc.property(
        real(30, 50_000),
        anyAngle,
        fc.constantFrom(circle(0.2), circle(5), box(6, 6)),
        (speed, angle, form) => {
          const world = start(rows, WEIGHTLESS)
          const ball = mover(world, form, [24, 24], polar(speed, angle))
          for (let tick = 0; tick < 60; tick++) {
            step(world)
            expect(queryPoint(world, at(world, ball), { except: ball })).toEqual([])
            expect(
              Math.max(
                Math.abs(at(world, ball).x - 72) - 56,
                Math.abs(at(world, ball).y - 48) - 32,
              ),
            ).toBeLessThan(0)
          }
          expect(speedOf(world, ball) / speed).toBeCloseTo(1, 6)
        },
      ),
      { numRuns: 40 },
    )
  })

  test('a ray meets tiles where it meets the same boxes as entities', () => {
    const random = createRandom(3)
    const rows = Array.from({ length: 40 }, () =>
      Array.from({ length: 40 }, () => (between(random, 0, 1) < 0.04 ? '#' : ' ')).join(''),
    )
    const [tiled, built] = [start(rows), createWorld()]
    for (const [y, row] of rows.entries())
      for (const [x, letter] of [...row].entries())
        if (letter === '#') spawn(built, { collider: box(16, 16), position: cell(x, y) })
    const place = fc.record({ x: real(-300, 900), y: real(-300, 900) })
    fc.assert(
      fc.property(place, place, fc.constantFrom(0, 5), (from, to, radius) => {
        const [got, wanted] = [tiled, built].map(
          (world) => raycast(world, from, to, { radius })?.share ?? 2,
        )
        expect(got).toBeCloseTo(wanted, 9)
      }),
    )
  })

  test('a body that is spawned in them comes out by the nearest side', () => {
    const world = start(['     ', ' ### ', ' ### ', ' ### '], WEIGHTLESS)
    const ball = mover(world, circle(4), [58, 38], [0, 0])
    step(world)
    expect(at(world, ball)).toEqual({ x: expect.closeTo(68, 6), y: 38 })
  })

  test('a pile in them sleeps, and falls when its floor is taken away', () => {
    const world = start(['#  #', '#  #', '#  #', '####'])
    const crates = [0, 1, 2].map((i) => mover(world, box(14, 14), [24, 40 - 15 * i], [0, 0], {}))
    run(world, 2)
    expect(crates.map((each) => speedOf(world, each))).toEqual([0, 0, 0])
    setTile(world, LAYER, cell(1, 3), null)
    run(world, 0.5)
    expect(at(world, crates[2]).y).toBeGreaterThan(100)
  })

  test('one-way tiles let a hero up through them, and down again when it asks', () => {
    const world = start(['   ', '---', ' @ ', '###'])
    hold(world, 10)
    hold(world, 60, 'jump')
    expect(feetOf(world)).toBeCloseTo(16)
    step(world)
    hold(world, 60, 'jump', 'down')
    expect(feetOf(world)).toBeCloseTo(48)
  })

  test('a ladder of tiles has a ledge only at its top', () => {
    const world = start(['  ', ' H', ' H', ' H', '@H', '##'])
    hold(world, 11, 'right')
    hold(world, 60, 'up')
    expect([feetOf(world), activityOf(world, the(world, 'hero'))]).toEqual([
      expect.closeTo(16),
      'stand',
    ])
    hold(world, 60, 'down')
    expect([feetOf(world), activityOf(world, the(world, 'hero'))]).toEqual([
      expect.closeTo(80),
      'stand',
    ])
  })

  test.each([-7, -4, 4, 7])(
    'a hero %i px off a ladder lines up with its hole, both ways',
    (off) => {
      const world = start(['   ', '#H#', '#H#', ' H ', ' @ ', '###'], {
        prefabs: { hero: { ...PREFABS.hero, collider: box(15, 14) } },
      })
      const hero = the(world, 'hero')
      set(world, hero, Position, { x: 24 + off, y: 56 })
      step(world)
      hold(world, 60, 'up')
      expect(feetOf(world)).toBeCloseTo(16)
      set(world, hero, Position, { x: 24 + off })
      hold(world, 5)
      hold(world, 30, 'down')
      expect(feetOf(world)).toBeGreaterThan(48)
    },
  )

  test('a body that grows too tall for a closed room is not taken through its wall', () => {
    for (let x = 24; x <= 72; x += 1.5) {
      const world = start(['      ', '######', '# @  #', '######', '      '])
      const hero = the(world, 'hero')
      set(world, hero, Position, { x })
      hold(world, 10)
      set(world, hero, Collider, { height: 22 })
      hold(world, 3)
      expect(at(world, hero).x).toBeCloseTo(x)
    }
  })

  test('a prefab makes slopes of tiles that have no shapes, as an IntGrid value has none', () => {
    const prefabs = { ramp: { tiles: { heightLeft: 0, heightRight: 0.5 } } }
    const world = createWorld(gameOf([mapOf(['r'], { r: 'Ramp' })], { prefabs }))
    const heights = [4, 12].map((x) => raycast(world, { x, y: 0 }, { x, y: 16 }).y)
    expect(heights).toEqual([expect.closeTo(14), expect.closeTo(10)])
  })

  test('a hazard hurts, and rules can name its tiles', () => {
    const world = start(['@ ^^^^^^^^', '##########'], {
      rules: [{ on: { touch: ['hero', 'spikes'] }, do: [{ score: 1 }] }],
    })
    hold(world, 30, 'right')
    const before = get(world, the(world, 'hero'), Health).lost
    hold(world, 60, 'right')
    expect(get(world, the(world, 'hero'), Health).lost - before).toBeCloseTo(30)
    expect(status(world).score).toBe(1)
  })

  test.each([0, 1, 2, 3, 4, 5, 6, 7])("a tile's shape is flipped like its picture: %i", (flips) => {
    // A small square in the top left of a tile that is twice as wide as its cell.
    const shapes = [
      [
        { x: 0, y: 0 },
        { x: 8, y: 0 },
        { x: 8, y: 4 },
        { x: 0, y: 4 },
      ],
    ]
    const plain = mapOf(['    ', ' #  ', '    '])
    const tiles = plain.tiles.map((tile) => ({ ...tile, width: 32, shapes }))
    const layers = plain.layers.map((layer) => ({
      ...layer,
      cells: Array.from(layer.cells, (each) => each && each + flips),
    }))
    const world = createWorld(gameOf([{ ...plain, tiles, layers }]))
    const [width, height, x, y] = flips & Flip.Diagonal ? [16, 32, 1, 7] : [32, 16, 7, 1]
    const place = (u, v) => ({
      x: 16 + (flips & Flip.Across ? width - u : u),
      y: 32 - height + (flips & Flip.Down ? height - v : v),
    })
    expect(queryPoint(world, place(x, y))).toHaveLength(1)
    expect(queryPoint(world, place(y, x))).toEqual([])
  })

  test.each([
    ['isometric', { originX: 24 }, { x: 24, y: 24 }],
    ['staggered', { staggerAxis: 'y', staggerIndex: 'odd' }, { x: 32, y: 16 }],
    ['hexagonal', { staggerAxis: 'x', staggerIndex: 'odd', sideLength: 8 }, { x: 20, y: 32 }],
  ])('a cell of a map that is %s has its own outline', (orientation, more, centre) => {
    const plain = mapOf(['   ', ' # ', '   '])
    const world = createWorld(
      gameOf([{ ...plain, layout: { ...plain.layout, orientation, ...more } }]),
    )
    const isSolid = (dx, dy) =>
      queryPoint(world, { x: centre.x + dx, y: centre.y + dy }).length === 1
    expect([isSolid(7, 0), isSolid(0, -7), isSolid(7, 7), isSolid(-9, 0)]).toEqual([
      true,
      true,
      false,
      false,
    ])
    expect(tileAt(world, LAYER, { x: centre.x + 3, y: centre.y })).toMatchObject({
      ...centre,
      prefab: 'rock',
    })
  })

  test('a layer makes its tiles solid, and a shape makes a tile so with no prefab at all', () => {
    const plain = mapFromText(['as'], { a: 'grass', s: { tile: 'stone', slope: [1, 1] } })
    const solidsIn = (map) => {
      const world = createWorld(gameOf([map]))
      return [0, 1].map((column) => queryPoint(world, cell(column, 0)).length)
    }
    expect(solidsIn(plain)).toEqual([0, 1])
    expect(solidsIn({ ...plain, layers: [{ ...plain.layers[0], name: 'Rock' }] })).toEqual([1, 1])
    expect(solidsIn({ ...plain, layers: [{ ...plain.layers[0], name: 'rock ' }] })).toEqual([1, 1])
  })
})

describe('tiles change', () => {
  const BREAKING = {
    rules: [
      {
        on: { touch: ['hero', 'block'] },
        do: [{ clearTiles: { target: 'block', from: 'below' } }],
      },
    ],
  }

  test('a block breaks when it is hit from below, and not when it is stood on', () => {
    const world = start(['BBB', '   ', ' @ ', 'BBB'], BREAKING)
    hold(world, 10)
    step(world, { held: ['jump'] })
    expect(only(run(world, 0.5), TileCleared)).toMatchObject([{ prefab: 'block', ...cell(1, 0) }])
    expect([0, 1, 2].map((x) => tileAt(world, LAYER, cell(x, 0))?.class)).toEqual([
      'Block',
      undefined,
      'Block',
    ])
    run(world, 1)
    expect(feetOf(world)).toBeCloseTo(48)
  })

  const breaking = (from) => ({
    rules: [{ on: { touch: ['hero', 'block'] }, do: [{ clearTiles: { target: 'block', from } }] }],
  })
  const clearedBy = (world, ticks, ...held) =>
    Array.from({ length: ticks }, () => {
      step(world, { held })
      return events(world, TileCleared).map(({ x, y }) => ({ x, y }))
    }).flat()

  test('a bridge that is walked onto is touched from above', () => {
    const rows = ['@    ', '##B##']
    expect(clearedBy(start(rows, breaking('above')), 30, 'right')).toEqual([cell(2, 1)])
    expect(clearedBy(start(rows, breaking('beside')), 30, 'right')).toEqual([])
  })

  test('a wall or a ceiling is a touch of its own for one who already touches the same tiles', () => {
    const walking = start(['@ B#', 'BBBB'], breaking('beside'))
    expect(clearedBy(walking, 60, 'right')).toEqual([cell(2, 0)])
    const jumping = start(['BB', ' B', '@B', '##'], breaking('below'))
    hold(jumping, 10, 'right')
    expect(clearedBy(jumping, 30, 'right', 'jump')).toEqual([cell(0, 0)])
  })

  test('pressing on such a wall is one touch', () => {
    const world = start(['@ B', 'BBB'])
    hold(world, 10)
    const touched = Array.from({ length: 90 }, () => {
      step(world, { held: ['right'] })
      return events(world, Touched)
    })
    expect(touched.flat()).toHaveLength(1)
  })

  test.each([
    [{ on: { touch: ['hero', 'block'] }, do: [{ despawn: 'block' }] }, 'do[0].despawn'],
    [{ on: { every: 1 }, do: [{ spawn: { prefab: 'hero', at: 'block' } }] }, 'do[0].spawn.at'],
    [{ on: { cleared: 'block' }, do: [] }, 'on.cleared'],
  ])('a rule that takes all the tiles for one is refused', (rule, path) => {
    expect(() => start(['B'], { rules: [rule] })).toThrow(
      `rules[0].${path}: "block" stands for all of its tiles at once`,
    )
  })

  test('a snapshot holds only the changes, and a restore into any world agrees', () => {
    const rows = (size) =>
      Array.from({ length: size }, (_, y) => (y === 0 ? '@' : '#').padEnd(size, y ? '#' : ' '))
    const [small, large] = [70, 300].map((size) => gameOf([mapOf(rows(size))]))
    expect(snapshot(createWorld(large)).length).toBe(snapshot(createWorld(small)).length)
    const [world, other] = [createWorld(large), createWorld(large)]
    setTile(other, LAYER, cell(0, 3), null)
    for (const row of [2, 1]) setTile(world, LAYER, cell(0, row), null)
    restore(other, snapshot(world))
    for (const each of [world, other]) run(each, 1)
    expect(feetOf(other)).toBeCloseTo(48)
    expect(hash(other)).toBe(hash(world))
  })

  test('a tile can be put in flipped', () => {
    const world = start(['/ '])
    setTile(world, LAYER, cell(1, 0), tileAt(world, LAYER, cell(0, 0)).tile, Flip.Across)
    expect(tileAt(world, LAYER, cell(1, 0)).flips).toBe(Flip.Across)
    expect(raycast(world, { x: 20, y: -9 }, { x: 20, y: 16 }).y).toBeCloseTo(4)
    expect(() => setTile(world, LAYER, cell(1, 0), 'rock', 16)).toThrow('from 0 to 15, got 16')
  })

  test('layers that share a name are read and changed as one, or alone by their index', () => {
    const [back, front] = [mapOf(['###']), mapOf(['BBB'])]
    const world = createWorld(gameOf([{ ...back, layers: [...back.layers, ...front.layers] }]))
    setTile(world, LAYER, cell(0, 0), null)
    setTile(world, LAYER, cell(1, 0), 'ledge')
    const classesIn = (layer) => [0, 1, 2].map((x) => tileAt(world, layer, cell(x, 0))?.class)
    expect(classesIn(LAYER)).toEqual([undefined, 'ledge', 'Block'])
    expect(classesIn(0)).toEqual([undefined, undefined, 'rock'])
  })

  test('a bad change is refused by name', () => {
    const world = start(['#B'])
    expect(() => setTile(world, 'Sky', cell(0, 0), null)).toThrow('has no tile layer "Sky"')
    expect(() => setTile(world, LAYER, cell(0, 0), 'Blok')).toThrow('Did you mean "Block"')
    expect(() => setTile(world, LAYER, cell(5, 0), 'Block')).toThrow('88, 8 is outside the layer')
  })

  test('a chaser goes round tiles, and through a gap that opens', () => {
    const prefabs = {
      cat: {
        collider: circle(5),
        body: {},
        chase: { target: 'hero', speed: 120, turn: 30, avoidsWalls: true },
      },
    }
    const rows = [
      '###########',
      '#c   #   @#',
      ...Array(8).fill('#    #    #'),
      '#### # ####',
      '#         #',
      '###########',
    ]
    const secondsToCatch = (opens) => {
      const world = createWorld(
        gameOf([mapOf(rows, { c: { object: 'cat' } })], { ...WEIGHTLESS, prefabs }),
      )
      const pair = [the(world, 'cat'), the(world, 'hero')]
      step(world)
      if (opens) setTile(world, LAYER, cell(5, 1), null)
      for (let tick = 0; tick < 600; tick++) {
        step(world)
        if (events(world, Touched).some(({ a, b }) => pair.includes(a) && pair.includes(b)))
          return tick / 60
      }
      return Infinity
    }
    expect(secondsToCatch(false)).toBeGreaterThan(2.5)
    expect(secondsToCatch(false)).toBeLessThan(5)
    expect(secondsToCatch(true)).toBeLessThan(1.2)
  })

  test('a box chaser takes a passage that it only just fits', () => {
    const chase = { target: 'hero', speed: 120, turn: 30, avoidsWalls: true }
    const prefabs = { cat: { collider: box(14, 14), body: {}, chase } }
    const map = mapOf(['#######', '#     #', '# ### #', '#c###@#', '#######'], {
      c: { object: 'cat' },
    })
    const world = createWorld(gameOf([map], { ...WEIGHTLESS, prefabs }))
    const met = only(run(world, 4), Touched).map(({ prefabA, prefabB }) =>
      [prefabA, prefabB].sort(),
    )
    expect(met).toContainEqual(['cat', 'hero'])
  })

  test('a flow that is asked for from a point leads the same way, and spares the rest of the map', () => {
    const rows = Array.from({ length: 60 }, (_, y) => (y % 4 === 2 ? '  ##' : '    ').repeat(15))
    const [part, whole] = [cell(1, 1), undefined].map((from) =>
      flowFieldTo(navGrid(start(rows)), cell(9, 9), 4, from),
    )
    const reached = [...part.keys()].filter((each) => part[each] < Infinity)
    expect(reached.map((each) => part[each])).toEqual(reached.map((each) => whole[each]))
    expect(distanceToGoal(navGrid(start(rows)), part, cell(1, 1))).toBeLessThan(Infinity)
    expect(reached.length).toBeLessThan(part.length / 4)
  })

  test('a grid that was repaired is the one that a fresh survey makes', () => {
    const game = gameOf([mapOf(Array(20).fill('#   #    /  #      #'))], WEIGHTLESS)
    const change = fc.tuple(fc.nat(19), fc.nat(19), fc.constantFrom(null, 'rock', 'wall'))
    fc.assert(
      fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
        const [world, fresh] = [createWorld(game), createWorld(game)]
        const before = snapshot(world)
        for (const [i, [x, y, what]] of changes.entries()) {
          navGrid(world)
          if (i === 3) restore(world, before)
          if (what === 'wall')
            spawn(world, { collider: box(30, 9, { angle: x }), position: cell(x, y) })
          else setTile(world, LAYER, cell(x, y), what)
        }
        restore(fresh, snapshot(world))
        expect(navGrid(world).clearances.join()).toBe(navGrid(fresh).clearances.join())
      }),
      { numRuns: 15 },
    )
  })
})

describe('objects', () => {
  const withObject = (object, more) =>
    gameOf([mapOf([' x'], { x: object }, { name: 'cave' })], more)

  test('become prefabs by their class, and their properties set components', () => {
    const properties = { 'health.max': 7, body_mass: 3, pace: null, velocity: { x: 5 } }
    const world = createWorld(withObject({ object: 'Hero', properties }))
    const hero = the(world, 'hero')
    expect([at(world, hero), get(world, hero, Health).max, speedOf(world, hero)]).toEqual([
      cell(1, 0),
      7,
      5,
    ])
  })

  test.each([
    [{ object: 'herp', name: 'Ann' }, /object "Ann" \(id .+\): prefab: .*Did you mean "hero"/],
    [
      { object: 'hero', properties: { 'health.max': -1 } },
      /object "hero" \(id .+\): health.max: expected/,
    ],
    [{ object: 'hero', properties: { helth: 1 } }, /helth: unknown field. Did you mean "health"/],
    [
      { object: 'hero', properties: { 'door.level': 'cave', 'door.at': 'cellar' } },
      /door.at: .* has no object "cellar"/,
    ],
  ])('a fault names the file and the object: %j', (object, message) => {
    expect(() => withObject(object)).toThrow(message)
    expect(() => withObject(object)).toThrow(`${mapOf(['#'], {}, { name: 'cave' }).file}: object`)
  })

  test('a level refuses what is no map, and a game without the mechanic is told to list it', () => {
    expect(() => gameOf([[mapOf(['#'])]])).toThrow('levels[0].map: expected one map')
    const bare = { id: 'bare', arena: { width: 9, height: 9 }, levels: [{ map: mapOf(['#']) }] }
    expect(() => defineGame(bare)).toThrow('It needs tileMaps')
  })

  test('a resizable prefab takes the size of its object', () => {
    const world = createWorld(
      withObject({ object: 'lift' }, { prefabs: { lift: { collider: box(1, 1), resizable: {} } } }),
    )
    expect(raycast(world, { x: 0, y: 8 }, { x: 32, y: 8 }).x).toBe(16)
  })

  test.each([true, false])(
    'a door leads to a named place, and not straight back (kept: %s)',
    (keep) => {
      const door = (name, level, place) => ({
        object: 'door',
        name,
        properties: { door: { level, at: place } },
      })
      const maps = [
        mapOf(['@  d', '####'], { d: door('east', 'cellar', 'west') }, { name: 'hall' }),
        mapOf(
          ['      ', '   d  ', '######'],
          { d: door('west', 'hall', 'east') },
          { name: 'cellar' },
        ),
      ]
      const world = createWorld(
        gameOf(maps, {
          prefabs: {
            hero: { ...PREFABS.hero, keep },
            door: { collider: box(4, 16, { sensor: true }) },
          },
          rules: [
            { on: { touch: ['hero', 'door'] }, do: [{ goThrough: { door: 'door', who: 'hero' } }] },
          ],
        }),
      )
      while (status(world).level === 0) step(world, { held: ['right'] })
      expect(findAll(world, 'hero').map((each) => at(world, each))).toEqual([cell(3, 1)])
      hold(world, 15, 'right')
      expect(status(world).level).toBe(1)
      hold(world, 12, 'left')
      expect(status(world).level).toBe(0)
    },
  )

  test('at a press, the door is the one that the hero stands in, and a restart comes in by it again', () => {
    const door = (place) => ({
      object: 'door',
      properties: { door: { level: 'cellar', at: place } },
    })
    const maps = [
      mapOf(['a @ b', '#####'], { a: door('west'), b: door('east') }, { name: 'hall' }),
      mapOf(
        ['w e', '###'],
        { w: { object: 'door', name: 'west' }, e: { object: 'door', name: 'east' } },
        { name: 'cellar' },
      ),
    ]
    const rules = [
      { on: { press: 'up' }, do: [{ goThrough: { door: 'door', who: 'hero' } }] },
      { on: { press: 'down' }, do: [{ level: 'again' }] },
    ]
    const prefabs = { door: { collider: box(16, 16, { sensor: true }) } }
    const world = createWorld(gameOf(maps, { prefabs, rules }))
    hold(world, 2, 'up')
    expect(status(world).level).toBe(0)
    hold(world, 20, 'right')
    for (const key of ['up', 'down']) {
      hold(world, 1, key)
      expect([status(world).level, at(world, the(world, 'hero'))]).toEqual([1, cell(2, 0)])
      hold(world, 3, 'left')
    }
  })

  test.each([{ class: 'rock' }, { class: '', layer: 'Rock' }])(
    'an object with %o is as solid as those tiles',
    (named) => {
      const map = mapOf(['@', ' ', 'r'], { r: { object: 'rock' } })
      const objects = map.objects.map((each) =>
        each.class === 'rock' ? { ...each, ...named } : each,
      )
      const world = createWorld(gameOf([{ ...map, objects }]))
      run(world, 1)
      expect(feetOf(world)).toBeCloseTo(32)
    },
  )

  test('a game with no arena takes that of its first map', () => {
    const levels = [{ map: mapOf(['###']) }, {}]
    const world = createWorld(defineGame({ id: 'test', mechanics: [tileMaps], levels }), {
      level: 1,
    })
    expect(resource(world, Arena)).toEqual({ width: 48, height: 16 })
  })

  test('scenery is no part of the rules that a snapshot must match, and a wall is', () => {
    const worldOf = (rows) => createWorld(gameOf([mapOf(rows, { '*': 'flower' })]))
    expect(() => restore(worldOf([' *#']), snapshot(worldOf(['* #'])))).not.toThrow()
    expect(() => restore(worldOf(['*# ']), snapshot(worldOf(['* #'])))).toThrow(
      'The snapshot is of another game',
    )
  })
})
