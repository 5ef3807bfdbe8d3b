import {
  Body,
  Collider,
  createWorld,
  defineAction,
  defineComponent,
  defineGame,
  defineOptions,
  field,
  findAll,
  get,
  has,
  is,
  loadGame,
  Position,
  resource,
  spawn,
  status,
  step,
  Trail,
  the,
} from '@orrery/engine'
import { run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const base = { id: 'test', arena: { width: 100, height: 100 } }

function faultsOf(definition) {
  try {
    loadGame(definition)
  } catch (error) {
    if (!error.faults) throw error
    return error.faults.map(({ path, message }) => `${path}: ${message}`)
  }
  return []
}

test('only id and arena are required, and with no rules a game never ends', () => {
  const world = createWorld(defineGame(base))
  run(world, 2)
  expect(status(world)).toEqual({
    tick: 120,
    level: 0,
    score: 0,
    lives: 1,
    outcome: 'playing',
    reason: '',
  })
  expect(faultsOf({})).toEqual([
    'id: expected a name, got nothing',
    'arena: expected an object, got nothing',
  ])
})

test('every fault is reported at once, with its path, value and nearest name', () => {
  expect(
    faultsOf({
      ...base,
      lives: 0,
      prefabs: {
        ship: { colider: {}, edges: 'warp', body: { bounce: '1' } },
        rock: { extends: 'shp', collider: { shape: 'circle' }, well: {} },
        a: { extends: 'b' },
        b: { extends: 'a' },
      },
      statuses: { slow: { multiply: { body: { dreg: 2 } } } },
      levels: [
        {
          place: [{ prefab: 'rok', x: Number.NaN }],
          spawners: [{ prefab: ['ship', 'sheep'], every: [3, 1] }],
        },
      ],
      rules: [
        { on: { touch: ['ship', 'roc'] }, do: [{ despwan: 'ship' }, { score: 1, lives: 1 }] },
        { on: { press: 'lft' }, if: { ship: 'slo' }, do: [{ spawn: { count: 2 } }] },
      ],
      systems: { later: [] },
    }).sort(),
  ).toMatchInlineSnapshot(`
    [
      "levels[0].place[0].prefab: expected a prefab, got "rok". Did you mean "rock"?",
      "levels[0].place[0].x: expected a finite number, got NaN",
      "levels[0].spawners[0].every: expected the lesser number first",
      "levels[0].spawners[0].prefab[1]: expected a prefab, got "sheep". Did you mean "ship"?",
      "lives: expected a whole number of at least 1, got 0",
      "prefabs.a.extends: it extends itself: a extends b extends a",
      "prefabs.b.extends: it extends itself: b extends a extends b",
      "prefabs.rock.collider: a circle needs a radius",
      "prefabs.rock.extends: expected a prefab, got "shp". Did you mean "ship"?",
      "prefabs.rock.well.strength: expected a value, got nothing",
      "prefabs.ship.body.bounce: expected a finite number of at least 0 up to 1, got "1"",
      "prefabs.ship.colider: unknown field. Did you mean "collider"?",
      "prefabs.ship.edges: expected one of bounce, stop, wrap, despawn, got "warp". Did you mean "wrap"?",
      "rules[0].do[0].despwan: unknown field. Did you mean "despawn"?",
      "rules[0].do[1]: expected exactly one effect, got 2",
      "rules[0].on.touch[1]: expected a prefab, tag or status, got "roc". Did you mean "rock"?",
      "rules[1].do[0].spawn.prefab: expected a prefab, got nothing. The choices are a, b, rock, ship.",
      "rules[1].if.ship: expected a prefab, tag or status, got "slo". Did you mean "slow"?",
      "rules[1].on.press: expected an action, got "lft". Did you mean "left"?",
      "statuses.slow.multiply.body.dreg: unknown field. Did you mean "drag"?",
      "systems.later: unknown field. The choices are input, control, forces, move, collide, react, rules, cleanup.",
    ]
  `)
})

test('a condition names its misspelt target', () => {
  const rules = [{ on: { time: 1 }, if: { shp: 'ship' }, do: [] }]
  expect(faultsOf({ ...base, prefabs: { ship: {}, constructor: {} }, rules })).toEqual([
    'rules[0].if.shp: unknown field. Did you mean "ship"?',
  ])
})

test('junk anywhere in a definition gives faults, never a crash', () => {
  const keys = [
    'prefabs',
    'levels',
    'rules',
    'statuses',
    'components',
    'actions',
    'layers',
    'systems',
    'lives',
  ]
  const inner = [
    'collider',
    'extends',
    'tags',
    'place',
    'spawners',
    'on',
    'do',
    'multiply',
    'prefab',
  ]
  const junk = fc.anything({
    maxDepth: 3,
    key: fc.constantFrom(...inner, 'constructor', '__proto__'),
  })
  fc.assert(
    fc.property(fc.constantFrom(...keys), junk, (key, value) => {
      if (faultsOf({ ...base, [key]: value }).length === 0)
        step(createWorld(loadGame({ ...base, [key]: value })))
    }),
    { numRuns: 600 },
  )
  expect(faultsOf(null)).toEqual([': expected an object, got null'])
})

test('a name that is taken is refused', () => {
  expect(faultsOf({ ...base, components: [defineComponent('body', {}), {}] })).toEqual([
    'components[0]: the name "body" is taken. Choose another.',
    'components[1]: expected what defineComponent returns, got an object',
  ])
})

test('parent, prefab and placement merge field by field, and null removes', () => {
  const world = createWorld(
    defineGame({
      ...base,
      prefabs: {
        rock: {
          tags: ['hazard'],
          collider: { shape: 'circle', radius: 9, sensor: true },
          body: { mass: 4, bounce: 1 },
          trail: {},
        },
        pebble: { extends: 'rock', collider: { radius: 2 }, trail: null },
      },
      levels: [{ place: [{ prefab: 'pebble', x: 3, body: { mass: 2 } }] }],
    }),
  )
  const pebble = the(world, 'pebble')
  expect(get(world, pebble, Collider)).toMatchObject({ shape: 'circle', radius: 2, sensor: true })
  expect(get(world, pebble, Body)).toMatchObject({ mass: 2, bounce: 1, drag: 0 })
  expect(get(world, pebble, Position)).toEqual({ x: 3, y: 0 })
  expect(has(world, pebble, Trail)).toBe(false)
  expect([
    is(world, pebble, 'rock'),
    is(world, pebble, 'hazard'),
    is(world, spawn(world, 'rock'), 'pebble'),
  ]).toEqual([true, true, false])
  expect(get(world, spawn(world, 'rock', { body: { drag: 1 } }), Body)).toMatchObject({
    mass: 4,
    drag: 1,
  })
  expect(findAll(world, 'hazard')).toHaveLength(3)
})

test("a run's options are declared and checked", () => {
  const Options = defineOptions({ mode: field.enum(['cord', 'lines']) })
  const game = defineGame({ ...base, resources: [Options], actions: [defineAction('fire')] })
  expect(resource(createWorld(game), Options)).toEqual({ mode: 'cord' })
  expect(resource(createWorld(game, { options: { mode: 'lines' } }), Options)).toEqual({
    mode: 'lines',
  })
  expect(() => createWorld(game, { options: { mode: 'line' } })).toThrow('Did you mean "lines"?')
})
