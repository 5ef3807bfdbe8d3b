// What a definition accepts, works. The rest is refused by its path.
import {
  applyStatus,
  Body,
  columns,
  copyColumn,
  createWorld,
  defineAction,
  effective,
  effectiveCopy,
  findAll,
  loadGame,
  Pace,
  set,
  slotOf,
  spawn,
  status,
  statusTime,
} from '@orrery/engine'
import { Fired, healthKeeping, shooting } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { circle, real } from '../testing/scenes.fixture.ts'

const load = (data) => loadGame({ id: 'test', arena: { width: 400, height: 300 }, ...data })
const start = (data) => createWorld(load(data))
const multiplying = (multiply) => ({ mechanics: [healthKeeping], statuses: { s: { multiply } } })
const onKeys = (keys) => ({ actions: [defineAction('fire', { keys })] })

test.each([
  [multiplying({ velocity: { x: 2 } }), 'statuses.s.multiply.velocity.x: a status cannot multiply'],
  [multiplying({ position: { y: 2 } }), 'multiply.position.y: a status cannot'],
  [multiplying({ health: { max: 2 } }), 'multiply.health.max: a status cannot'],
  [multiplying({ health: 2 }), 'multiply.health: a status cannot'],
  [multiplying({ lifetime: 2 }), 'multiply.lifetime: a status cannot'],
  [multiplying({ collider: { sensor: 0 } }), 'multiply.collider.sensor: a status cannot'],
  [multiplying({ body: { mass: 0 } }), 'multiply.body.mass: expected a factor above 0'],
  [multiplying({ body: { maxSpeed: 0 } }), 'multiply.body.maxSpeed: expected a factor above 0'],
  [multiplying({ pace: -1 }), 'multiply.pace: expected a factor of at least 0'],
  [
    { statuses: { s: { affects: 't' }, t: {} } },
    'statuses.s.affects: expected a prefab or its tag',
  ],
  [
    { prefabs: { a: {} }, rules: [{ on: { event: 'score', of: 'a' }, do: [] }] },
    'rules[0].on.of: the "score" event is about no entity',
  ],
  [
    onKeys(['Space', 'w']),
    'actions[0].keys[1]: expected a key as KeyboardEvent.code names it, got "w". Did you mean "KeyW"?',
  ],
  [onKeys(['1']), 'Did you mean "Digit1"?'],
  [onKeys(['up']), 'Did you mean "ArrowUp"?'],
  [onKeys([' ']), 'Did you mean "Space"?'],
  [onKeys(['Escape']), 'actions[0].keys[0]: "Escape" belongs to the menus'],
  [{ actions: [defineAction('fire', { buttons: [9] })] }, 'actions[0].buttons[0]: Start pauses'],
  [
    { actions: Array.from({ length: 29 }, (_, i) => defineAction(`a${i}`)) },
    'actions: expected at most 32',
  ],
  [{ layers: Array.from({ length: 32 }, (_, i) => `l${i}`) }, 'layers: expected at most 32'],
])('refused: %#', (data, message) => {
  expect(() => load(data)).toThrow(message)
})

test.each(['touch', 'touchEnd'])('"of" narrows a %s to either side', (event) => {
  const sensor = { collider: circle(5, { sensor: true }) }
  const world = start({
    prefabs: { a: sensor, b: { ...sensor, velocity: { x: 99 } }, c: sensor },
    levels: [{ place: [{ prefab: 'a' }, { prefab: 'b' }] }],
    rules: ['a', 'b', 'c'].map((of, i) => ({
      on: { event, of },
      do: [{ score: [1, 10, 100][i] }],
    })),
  })
  run(world, 1)
  expect(status(world).score).toBe(11)
})

test('extending a status never shortens it', () => {
  const world = start({ statuses: { s: { stack: 'extend', limit: 5 }, t: { stack: 'extend' } } })
  const after = (name, ...applications) => {
    const holder = spawn(world, {})
    for (const seconds of applications) applyStatus(world, name, holder, seconds)
    return statusTime(world, name, holder)
  }
  expect([after('t', 0, 2), after('t', 2, 0), after('s', 0, 2)]).toEqual([
    Infinity,
    Infinity,
    Infinity,
  ])
  expect([after('s', 2, 2), after('s', 4, 4), after('s', 9, 1)]).toEqual([4, 5, 9])
})

describe('what repeats keeps its rate, however that divides a tick', () => {
  const SECONDS = 2
  const counts = {
    'a spawner'(every) {
      const world = start({ prefabs: { a: {} }, levels: [{ spawners: [{ prefab: 'a', every }] }] })
      run(world, SECONDS)
      return findAll(world, 'a').length
    },
    'a rule'(every) {
      const world = start({ rules: [{ on: { every }, do: [{ score: 1 }] }] })
      run(world, SECONDS)
      return status(world).score
    },
    'a weapon'(every) {
      const world = start({
        mechanics: [shooting],
        prefabs: { gun: { weapon: { shot: 'shot', target: 'foe', every } }, foe: {}, shot: {} },
        levels: [{ place: [{ prefab: 'gun' }, { prefab: 'foe', x: 9 }] }],
      })
      return only(run(world, SECONDS), Fired).length
    },
  }

  test.each(Object.keys(counts))('%s', (name) => {
    expect(counts[name](0.025)).toBe(80)
    fc.assert(
      fc.property(real(0.005, 0.1), (every) => {
        // Up to half a tick's worth comes early, and the last may be still to come.
        expect(counts[name](every)).toBeGreaterThan(SECONDS / every - 1)
        expect(counts[name](every)).toBeLessThanOrEqual((SECONDS + 1 / 120) / every + 1e-6)
      }),
      { numRuns: 8 },
    )
  })
})

test('effective follows each write, within the limits of the field, and agrees with a copy', () => {
  const world = start({
    prefabs: { ball: { body: { bounce: 0.8 } } },
    statuses: { s: { affects: 'ball', multiply: { pace: 0.5, body: { bounce: 2 } } } },
  })
  const [ball, other] = [spawn(world, 'ball'), spawn(world, {})]
  applyStatus(world, 's')
  applyStatus(world, 's', ball)
  const { rate } = effective(world, Pace)
  set(world, other, Pace, 3)
  columns(world, Pace).rate[slotOf(world, ball)] = 4
  expect([rate[1], rate[2], effective(world, Body).bounce[1]]).toEqual([2, 3, 1])
  expect([...rate.slice(0, 3)]).toEqual([...effectiveCopy(world, Pace).rate])
})

test('a copy of some fields has every status in those, and copies no other', () => {
  const world = start({
    prefabs: { ball: { body: { mass: 3, drag: 1 } } },
    statuses: {
      heavy: { affects: 'ball', multiply: { body: { mass: 2, drag: 5 } } },
      leaden: { affects: 'ball', multiply: { body: { mass: 10 } } },
    },
  })
  spawn(world, 'ball')
  applyStatus(world, 'heavy')
  applyStatus(world, 'leaden')
  const copy = effectiveCopy(world, Body, ['mass'])
  expect(copy.mass[1]).toBe(60)
  expect(copy.drag).toBe(columns(world, Body).drag)
})

test('a copy of a column ends at the last slot in use, and is apart from the column', () => {
  const world = start({})
  const entity = spawn(world, { pace: 3 })
  const copy = copyColumn(world, columns(world, Pace).rate)
  set(world, entity, Pace, 4)
  expect([...copy]).toEqual([0, 3])
})

test('a copy stays as it was, through thousands of later ones of every size', () => {
  const world = start({ statuses: { slow: { multiply: { pace: 0.5 } } } })
  const entity = spawn(world, {})
  applyStatus(world, 'slow', entity)
  const copies = Array.from({ length: 2500 }, (_, i) => {
    set(world, entity, Pace, i)
    spawn(world, {})
    return effectiveCopy(world, Pace).rate
  })
  expect(copies.map((rate) => [rate[1], rate.at(-1), rate.length])).toEqual(
    copies.map((_, i) => [i / 2, 1, i + 3]),
  )
})
