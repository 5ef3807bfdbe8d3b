import {
  applyStatus,
  createWorld,
  defineAction,
  defineGame,
  events,
  findAll,
  isGrounded,
  Parted,
  set,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import { activityOf, Jumped, jumping, Landed, patrolling } from '@orrery/engine/mechanics'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  at,
  box,
  circle,
  polygon,
  real,
  segment,
  velocityOf,
} from '../../testing/scenes.fixture.ts'

const HERO = {
  collider: box(26, 38),
  body: {},
  control: { speed: 280, thrust: 2400, axis: 'x' },
  jump: { action: 'jump', speed: 680 },
}
const [LEFT, RIGHT, UP, DOWN] = ['left', 'right', 'up', 'down'].map((way) => ({ held: [way] }))
const JUMP = { held: ['jump'] }
const FULL_JUMP = 122.83

/** A level with these things in it, and a hero whose feet are at (x, y). */
function scene(things, { x = 0, y = 0, ...own } = {}) {
  const world = createWorld(
    defineGame({
      id: 'test',
      arena: { width: 3000, height: 500 },
      gravity: { y: 1800 },
      mechanics: [jumping, patrolling],
      actions: [defineAction('jump')],
      statuses: { big: { multiply: { collider: { width: 1.5, height: 2 } } } },
      prefabs: { thing: {}, hero: HERO },
      levels: [
        {
          place: [
            ...things.map((each) => ({ prefab: 'thing', ...each })),
            { prefab: 'hero', x, y: y - 19, ...own },
          ],
        },
      ],
    }),
  )
  const hero = the(world, 'hero')
  /** Plays some ticks, and returns how the hero was after each. */
  const play = (ticks, input) =>
    Array.from({ length: ticks }, () => {
      step(world, input)
      const place = at(world, hero)
      return {
        x: place.x,
        feet: place.y + 19,
        grounded: isGrounded(world, hero),
        doing: activityOf(world, hero),
        events: events(world).map(({ type }) => type),
      }
    })
  return { world, hero, play, things: findAll(world, 'thing') }
}

const block = (left, top, width, height, more = {}) => ({
  x: left + width / 2,
  y: top + height / 2,
  collider: box(width, height, more),
})
const FLOOR = block(-3000, 0, 6000, 40)
const line = (points) =>
  points.slice(1).map((end, i) => ({ collider: segment(...points[i], ...end) }))
const solidUnder = (points) => [
  { collider: polygon([...points, [points.at(-1)[0], 5000], [points[0][0], 5000]]) },
]
const wedges = (points) => points.slice(1).flatMap((end, i) => solidUnder([points[i], end]))
const anyBuild = fc.constantFrom(line, solidUnder, wedges)
const airborne = (ticks) => ticks.filter(({ grounded }) => !grounded).length
const highest = (ticks) => -Math.min(...ticks.map(({ feet }) => feet))
const count = (ticks, { name }) => ticks.filter((tick) => tick.events.includes(name)).length
const patrol = (axis, from, to, speed) => ({ patrol: { axis, from, to, speed } })

describe('platforms', () => {
  test('one carries it, also after a long wait', () => {
    fc.assert(
      fc.property(
        real(-900, 900),
        real(-300, 300),
        fc.boolean(),
        fc.constantFrom(1, 90),
        (x, y, oneWay, wait) => {
          const { world, things, play } = scene([block(-60, 0, 120, 16, { oneWay })])
          play(wait)
          set(world, things[0], Velocity, { x, y })
          const ticks = play(120)
          expect(ticks.at(-1)).toMatchObject({
            x: expect.closeTo(2 * x, 3),
            feet: expect.closeTo(2 * y, 3),
            doing: 'stand',
          })
          expect(airborne(ticks)).toBe(0)
        },
      ),
      { numRuns: 40 },
    )
  })

  test('a wall scrapes it off', () => {
    const { play } = scene([
      { ...block(-60, 0, 120, 16), velocity: { x: 60 } },
      block(50, -100, 20, 99),
    ])
    expect(play(60).at(-1)).toMatchObject({ x: expect.closeTo(37, 3), grounded: true })
    expect(play(70).at(-1)).toMatchObject({ x: expect.closeTo(37, 0), grounded: false })
  })

  test.each([120, 200, 900])(
    'a lift that turns at %i px/s never leaves it, and no jump is lost',
    (speed) => {
      const lift = () => scene([{ ...block(-60, 0, 120, 16), ...patrol('y', 8, -172, speed) }])
      expect(airborne(lift().play(400))).toBe(0)
      for (let wait = -3; wait < 12; wait++) {
        const { play } = lift()
        play((180 / speed) * 60 + wait)
        expect(count(play(1, JUMP), Jumped)).toBe(1)
      }
    },
  )

  test.each([
    [1, true],
    [0, false],
  ])('with carry %i, a jump comes down on the platform: %s', (carry, lands) => {
    const { play } = scene([{ ...block(-20, 0, 40, 16), velocity: { x: 200 } }], {
      character: { carry },
    })
    play(5)
    expect([...play(1, JUMP), ...play(60)].at(-1).grounded).toBe(lands)
  })

  test('it rides a crate that rides a platform', () => {
    const crate = { ...block(-20, -20, 40, 20), body: { friction: 1 } }
    const { world, things, play } = scene(
      [{ ...block(-200, 0, 400, 16), velocity: { x: 60, y: -30 } }, crate],
      { y: -20 },
    )
    const ticks = play(180)
    expect(ticks.at(-1).x).toBeCloseTo(at(world, things[1]).x, -0.7)
    expect(ticks.at(-1).x).toBeGreaterThan(170)
    expect(airborne(ticks.slice(3))).toBe(0)
  })
})

describe('slopes', () => {
  test('it stands still on any of up to 45 degrees, wherever it landed', () => {
    fc.assert(
      fc.property(
        fc.oneof(real(-1, 1), fc.constantFrom(-1, 1)),
        anyBuild,
        fc.constantFrom(box(26, 38), circle(19)),
        real(30, 300),
        (slope, build, collider, height) => {
          const { play } = scene(
            build([
              [-500, -500 * slope],
              [500, 500 * slope],
            ]),
            { y: -height, collider },
          )
          expect(play(240).at(-1)).toMatchObject({ x: expect.closeTo(0, 3), doing: 'stand' })
        },
      ),
      { numRuns: 50 },
    )
  })

  test('it keeps to the ground and to its speed over any hills, and stops without a hop', () => {
    const slopes = fc.array(
      fc.tuple(real(10, 200), fc.oneof(real(-1, 1), fc.constantFrom(-1, 0, 1))),
      { minLength: 2, maxLength: 8 },
    )
    fc.assert(
      fc.property(
        slopes,
        anyBuild,
        fc.constantFrom(60, 280, 900),
        fc.constantFrom(0, 2400),
        fc.nat(60),
        (parts, build, speed, thrust, stopAt) => {
          const points = [
            [-100, 0],
            [20, 0],
          ]
          for (const [run, slope] of [...parts, [3000, 0]])
            points.push([points.at(-1)[0] + run, points.at(-1)[1] + run * slope])
          const [hills, flat] = [build(points), [FLOOR]].map((things) => {
            const { play } = scene(things, { control: { speed, thrust } })
            play(2)
            return [...play(60 + stopAt, RIGHT), ...play(30)]
          })
          expect(airborne(hills)).toBe(0)
          expect(hills.at(-1).x).toBeCloseTo(flat.at(-1).x, 1)
          expect(count(hills, Landed)).toBe(0)
        },
      ),
    )
  })

  test('a touch of the ground does not flicker over a crest', () => {
    const { play } = scene(
      solidUnder([
        [-100, 0],
        [50, 0],
        [150, -100],
        [350, 100],
        [900, 100],
      ]),
    )
    expect(count(play(120, RIGHT), Parted)).toBe(0)
  })

  test('it does not climb a steep face, by walking or by jumping', () => {
    fc.assert(
      fc.property(real(50, 89), anyBuild, fc.constantFrom(0, 2400), (degrees, build, thrust) => {
        const face = [
          [-100, 0],
          [50, 0],
          [50 + 900 / Math.tan((degrees * Math.PI) / 180), -900],
        ]
        const { play } = scene(build(face), { control: { thrust } })
        const walked = play(120, RIGHT)
        expect(highest(walked)).toBeLessThan(0.01)
        expect(airborne(walked)).toBe(0)
        const jumped = [...play(1, { held: ['right', 'jump'] }), ...play(120, RIGHT)]
        expect(highest(jumped)).toBeCloseTo(FULL_JUMP, 0)
        expect(jumped.at(-1).feet).toBeCloseTo(0, 3)
      }),
      { numRuns: 40 },
    )
  })
})

describe('jumps', () => {
  const leap = (play, held = []) => [...play(1, { held: ['jump', ...held] }), ...play(59, { held })]

  test("from the arena's floor", () => {
    const { play } = scene([], { x: 300, y: 450, edges: 'stop' })
    expect(play(60).at(-1)).toMatchObject({ feet: 500, grounded: true })
    expect(500 + highest(leap(play))).toBeCloseTo(FULL_JUMP, 1)
  })

  test.each([
    [
      'crates',
      [block(100, -900, 20, 900), ...[36, 68].map((x) => ({ ...block(x, -32, 32, 32), body: {} }))],
    ],
    ['a tiled wall', Array.from({ length: 20 }, (_, i) => block(36, -16 - 16 * i, 16, 16))],
  ])('are whole while it presses %s', (_, things) => {
    const { play } = scene([FLOOR, ...things])
    play(60, RIGHT)
    expect(highest(leap(play, ['right']))).toBeCloseTo(FULL_JUMP, 1)
  })

  test('letting go makes a short hop', () => {
    const heights = [1, 8, 40].map((ticks) => {
      const { play } = scene([FLOOR], { jump: { release: 0.4 } })
      play(2)
      return highest([...play(ticks, JUMP), ...play(60)])
    })
    expect(heights).toEqual([
      expect.closeTo(27.5, 1),
      expect.closeTo(79.83, 1),
      expect.closeTo(FULL_JUMP, 1),
    ])
  })

  test.each([0.25, 0.5, 2])('are as high at a pace of %f, and so is a short hop', (pace) => {
    const heights = [40, 8].map((ticks) => {
      const { play } = scene([FLOOR], { pace, jump: { release: 0.4 } })
      play(2)
      return highest([...play(ticks / pace, JUMP), ...play(60)])
    })
    expect(heights).toEqual([expect.closeTo(FULL_JUMP, 0), expect.closeTo(79.83, 0)])
  })

  test('air jumps run out, and come back on landing', () => {
    const { play } = scene([FLOOR], { jump: { airJumps: 2 } })
    play(2)
    const tapFiveTimes = () => [1, 2, 3, 4, 5].flatMap(() => [...play(1, JUMP), ...play(9)])
    expect(count(tapFiveTimes(), Jumped)).toBe(3)
    expect(count(play(120), Landed)).toBe(1)
    expect(count(tapFiveTimes(), Jumped)).toBe(3)
  })

  test('it falls no faster than its limit, and slides down a wall slower still', () => {
    const { world, hero, play } = scene([block(13, -100, 20, 9000)], {
      character: { fallSpeed: 400, slideSpeed: 50 },
    })
    expect(play(60).at(-1).doing).toBe('fall')
    expect(velocityOf(world, hero).y).toBe(400)
    expect(play(10, RIGHT).at(-1).doing).toBe('slide')
    expect(velocityOf(world, hero).y).toBe(50)
  })

  test.each([
    [300, 1],
    [0, 0],
  ])('with a kick of %i it makes %i jumps off a wall', (wallKick, jumps) => {
    const { play } = scene([block(13, -900, 20, 9000)], { jump: { wallKick } })
    play(10, RIGHT)
    const ticks = [...play(1, { held: ['right', 'jump'] }), ...play(8, RIGHT)]
    expect(count(ticks, Jumped)).toBe(jumps)
    expect(ticks.at(-1).x).toBeCloseTo(-0.15 * wallKick, 3)
  })

  test('down and jump drops through one ledge alone', () => {
    const ledges = [0, 6, 60].map((y) => block(-50, y, 100, 4, { oneWay: true }))
    const { play } = scene([...ledges, block(-50, 99, 100, 4)])
    const drop = () => [...play(1, { held: ['down', 'jump'] }), ...play(59, DOWN)].at(-1).feet
    play(2)
    // From solid ground it jumps, up through them all.
    expect([drop(), drop(), drop(), drop()]).toEqual(
      [6, 60, 99, 0].map((y) => expect.closeTo(y, 3)),
    )
  })
})

describe('corners and steps', () => {
  test.each([
    [3, true],
    [-3, true],
    [6, false],
  ])('clipping a ceiling by %i px, it slips past: %s', (clip, slips) => {
    const { play } = scene([FLOOR, block(clip > 0 ? 13 - clip : -113 - clip, -80, 100, 20)])
    play(2)
    expect(highest([...play(1, JUMP), ...play(40)])).toBeCloseTo(slips ? FULL_JUMP : 22, 1)
  })

  test('it steps up 3 px and not 5, at any speed', () => {
    fc.assert(
      fc.property(real(10, 2000), fc.constantFrom(3, 5), (speed, height) => {
        const { play } = scene([FLOOR, block(15, -height, 9000, 20)], { control: { speed } })
        const ticks = play(60, RIGHT)
        expect(ticks.at(-1).feet).toBeCloseTo(height === 3 ? -3 : 0, 3)
        expect(airborne(ticks)).toBe(0)
      }),
      { numRuns: 30 },
    )
  })

  test('when it grows, it stays on top, in place and at its speed', () => {
    fc.assert(
      fc.property(
        fc.boolean(),
        fc.constantFrom(undefined, RIGHT),
        real(0, 16),
        (oneWay, input, x) => {
          const tiles = Array.from({ length: 60 }, (_, i) =>
            block(16 * i - 64, 0, 16, 16, { oneWay }),
          )
          const [grown, same] = [true, false].map((grows) => {
            const { world, hero, play } = scene(tiles, { x })
            play(20, input)
            if (grows) applyStatus(world, 'big', hero)
            return play(30, input)
          })
          expect(grown).toMatchObject(
            same.map((tick) => ({
              x: expect.closeTo(tick.x, 3),
              feet: expect.closeTo(-19, 3),
              grounded: true,
            })),
          )
        },
      ),
      { numRuns: 20 },
    )
  })
})

describe('ladders', () => {
  const withLadder = (more) => scene([FLOOR, { ...block(-8, -200, 16, 200, more), ladder: {} }])

  test('it climbs, holds on, stands on the top and climbs down', () => {
    const { play } = withLadder({ oneWay: true })
    play(2)
    expect(play(30, UP).at(-1)).toMatchObject({ feet: expect.closeTo(-60, 3), doing: 'climb' })
    expect(play(30).at(-1).feet).toBeCloseTo(-60, 3)
    const onTop = play(120, UP).slice(-30)
    expect(onTop).toMatchObject(Array(30).fill({ feet: expect.closeTo(-200, 3), doing: 'stand' }))
    expect(play(30, DOWN).at(-1)).toMatchObject({ feet: expect.closeTo(-140, 1), doing: 'climb' })
    expect(play(90, DOWN).at(-1)).toMatchObject({ feet: expect.closeTo(0, 3), doing: 'stand' })
  })

  test('it jumps off, and walks off the side', () => {
    const { play } = withLadder({ sensor: true })
    play(2)
    play(30, UP)
    expect(highest([...play(1, JUMP), ...play(24)])).toBeCloseTo(60 + FULL_JUMP, 1)
    expect(play(2, UP).at(-1).doing).toBe('climb')
    expect(play(60, LEFT).at(-1)).toMatchObject({ feet: expect.closeTo(0, 3), doing: 'walk' })
  })
})

describe('a walker', () => {
  const WALKER = { control: null, jump: null, walker: 100 }
  const range = (ticks) => [Math.min, Math.max].map((end) => end(...ticks.map(({ x }) => x)))

  test('turns at a wall and at a ledge, but not at a slope', () => {
    const { play } = scene(
      [
        block(-120, -50, 20, 50),
        ...wedges([
          [-120, 0],
          [40, 0],
          [90, 50],
          [150, -10],
          [200, -10],
        ]),
      ],
      WALKER,
    )
    const ticks = play(900)
    expect(range(ticks)).toEqual([expect.closeTo(-87, 3), expect.closeTo(189, -0.7)])
    expect(airborne(ticks)).toBe(0)
  })

  test('walks off if it is told to', () => {
    const { play } = scene([block(-50, 0, 100, 20)], {
      ...WALKER,
      walker: { speed: 100, turnsAtLedges: false },
    })
    expect(play(90).at(-1).doing).toBe('fall')
  })

  test('turns at another', () => {
    const other = { ...block(-113, -38, 26, 38), body: {}, walker: { speed: 100, toward: 'right' } }
    const { play } = scene([FLOOR, other], WALKER)
    expect(play(120).at(-1).x).toBeGreaterThan(100)
  })
})

test('it is never grounded while it rises through a one-way ledge', () => {
  const ledge = (y) => ({ x: 100, y, collider: { ...box(200, 8), oneWay: true } })
  for (let height = 40; height < 110; height += 0.5) {
    const floor = { x: 100, y: 410, collider: box(400, 20) }
    const { play } = scene([floor, ledge(400 - height)], { x: 100, y: 400 })
    play(3)
    const rising = play(18, JUMP)
    expect(rising.filter(({ grounded }) => grounded)).toEqual([])
    expect(play(30, JUMP).at(-1)).toMatchObject({ grounded: true })
  }
})

test("a crate's friction takes nothing from its jump", () => {
  const things = [
    { x: 100, y: 410, collider: box(400, 20) },
    { x: 210, y: 200, collider: box(20, 400) },
    { x: 170, y: 300, collider: box(60, 200), body: { friction: 1 } },
  ]
  const { play } = scene(things, { x: 120, y: 400 })
  play(20, RIGHT)
  const feet = play(30, { held: ['right', 'jump'] }).map((each) => each.feet)
  expect(400 - Math.min(...feet)).toBeCloseTo(FULL_JUMP, 1)
})

test('a press of jump just after a spring takes nothing from the launch', () => {
  const heights = [undefined, JUMP].map((input) => {
    const floor = { x: 100, y: 410, collider: box(400, 20) }
    const { world, hero, play } = scene([floor], { x: 100, y: 400 })
    play(3)
    set(world, hero, Velocity, { y: -900 })
    play(2)
    return Math.min(...play(40, input).map(({ feet }) => feet))
  })
  expect(heights[1]).toBe(heights[0])
})

describe('across a wrapping border', () => {
  const wraps = { edges: 'wrap' }

  test('it keeps to the ground, either way and on any slope', () => {
    fc.assert(
      fc.property(real(-0.9, 0.9), fc.boolean(), anyBuild, (slope, isLeftward, build) => {
        const [before, after] = [300 - 300 * slope, 300 + 300 * slope]
        const ground = [
          ...build([
            [0, 300],
            [300, after],
          ]),
          ...build([
            [2700, before],
            [3000, 300],
          ]),
        ]
        const start = isLeftward
          ? { x: 150, y: 270 + 150 * slope }
          : { x: 2850, y: 270 - 150 * slope }
        const { play } = scene(ground, { ...start, ...wraps })
        play(30)
        const ticks = play(70, isLeftward ? LEFT : RIGHT)
        expect(Math.abs(ticks.at(-1).x - start.x)).toBeGreaterThan(2650)
        expect(airborne(ticks) + count(ticks, Landed)).toBe(0)
      }),
      { numRuns: 40 },
    )
  })

  test('it stands by its heel on the far end of a long floor, and jumps from there', () => {
    const { play } = scene([block(100, 400, 2900, 40)], { x: 5, y: 400, ...wraps })
    play(3)
    const ticks = play(30)
    expect(airborne(ticks) + count(ticks, Parted)).toBe(0)
    expect(400 + highest(play(30, JUMP))).toBeCloseTo(FULL_JUMP, 1)
  })

  test('a platform that wraps carries it round', () => {
    const platform = { ...block(2800, 400, 120, 16), velocity: { x: 120 }, ...wraps }
    const { play } = scene([platform], { x: 2820, y: 400, ...wraps })
    const [{ x }] = play(3).slice(-1)
    const ticks = play(180)
    expect(airborne(ticks) + count(ticks, Parted)).toBe(0)
    expect(ticks.at(-1).x).toBeCloseTo(x + 360 - 3000, 3)
  })

  test('a crate that lies on the far end of a long floor stays in touch with it', () => {
    const crate = { x: 5, y: 390, collider: box(20, 20), body: {}, ...wraps }
    const floor = polygon([
      [0, 480],
      [2900, 480],
      [2900, 400],
      [3000, 400],
      [3000, 490],
      [0, 490],
    ])
    const { play, world, things } = scene([crate, { collider: floor }], { x: 900, y: 480 })
    play(3)
    expect(count(play(60), Parted)).toBe(0)
    expect(at(world, things[0]).y).toBeCloseTo(390, 3)
  })
})
