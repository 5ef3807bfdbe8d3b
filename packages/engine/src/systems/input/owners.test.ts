// Every mechanic that reads input reads its owner's, and what it spawns is that player's.
import {
  createWorld,
  defineAction,
  defineGame,
  findAll,
  get,
  hash,
  ownerOf,
  Position,
  spawn,
  status,
  step,
  the,
  Velocity,
} from '@orrery/engine'
import {
  asking,
  attaching,
  chasing,
  damage,
  dashing,
  healthOf,
  hunting,
  jumping,
  laneChanging,
  lineDrawing,
  picking,
  question,
  shooting,
  splitting,
  striking,
  tethering,
  upgrading,
} from '@orrery/engine/mechanics'
import {
  createTape,
  decodeReplay,
  encodeReplay,
  openReplay,
  verifyReplay,
} from '@orrery/engine/replay'
import {
  answer,
  checkPurity,
  createMonkey,
  hold,
  playtest,
  press,
  run,
} from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { box, circle } from '../../testing/scenes.fixture.ts'

function duel(hero, more = {}, players = 2) {
  const heroes = [0, 1, 2].map((player) => ({
    prefab: 'hero',
    player,
    x: 150 + 300 * player,
    y: 480,
  }))
  const game = defineGame({
    id: 'duel',
    arena: { width: 900, height: 600 },
    players: { min: 2, max: 3 },
    actions: [defineAction('act')],
    mechanics: [
      asking,
      attaching,
      dashing,
      hunting,
      jumping,
      laneChanging,
      lineDrawing,
      picking,
      shooting,
      splitting,
      striking,
      tethering,
      upgrading,
      chasing,
    ],
    prefabs: {
      hero: { collider: box(20, 40), body: {}, ...hero },
      bit: {},
      drone: { chase: { target: 'hero', speed: 60 } },
      shot: { collider: circle(2, { sensor: true }), projectile: 'hero' },
    },
    levels: [{ place: [...heroes, { x: 450, y: 510, collider: box(900, 20) }] }],
    ...more,
  })
  return { game, world: createWorld(game, { players }) }
}

const owners = (world, name) => findAll(world, name).map((each) => ownerOf(world, each))
const moved = (world) =>
  findAll(world, 'hero').map((hero, player) => {
    const { x, y } = get(world, hero, Position)
    return Math.hypot(x - 150 - 300 * player, y - 480) > 5
  })

test.each([
  ['control', { control: { speed: 100 } }, { held: ['left'] }],
  ['dash', { dash: { action: 'act', speed: 300 } }, { held: ['act'] }],
  ['jump', { jump: { action: 'act', speed: 400 } }, { held: ['act'] }],
  ['lane', { lane: { index: 1 } }, { held: ['right'] }],
  ['tether', { tether: {} }, { pointer: { x: 700, y: 100 } }],
])('%s', (name, hero, input) => {
  const { world } = duel(hero, { gravity: { y: 900 } })
  if (name === 'lane') step(world, [{ held: ['left'] }])
  run(world, 0.1)
  run(world, 0.3, [undefined, input])
  expect(moved(world)).toEqual([false, true])
})

test("a tether with a leader follows that player's cursor, whoever owns it", () => {
  const { world } = duel({ tether: { leader: 1 } })
  run(world, 0.3, [{ pointer: { x: 700, y: 100 } }])
  expect(moved(world)).toEqual([false, false])
  run(world, 0.3, [undefined, { pointer: { x: 700, y: 100 } }])
  expect(moved(world)).toEqual([true, true])
})

test('ladders', () => {
  const { world } = duel({ control: { speed: 100, axis: 'x' }, character: {} })
  for (const x of [150, 450])
    spawn(world, { position: { x, y: 400 }, ladder: {}, collider: box(20, 200, { sensor: true }) })
  hold(world, 'up', 0.5, 1)
  expect(moved(world)).toEqual([false, true])
})

test("a weapon's shots are its player's, and strike only the others", () => {
  const { world } = duel({ health: 3, weapon: { shot: 'shot', toward: 'aim', action: 'act' } })
  step(world, [{ aim: { x: 1 } }, { aim: { x: -1 }, pressed: ['act'] }])
  expect(owners(world, 'shot')).toEqual([1])
  run(world, 1.2)
  expect(findAll(world, 'hero').map((hero) => healthOf(world, hero))).toEqual([2, 3])
})

test('children, hunters and pieces belong to whom their source does', () => {
  const { world } = duel({
    children: ['bit'],
    hangar: { hunter: 'drone', target: 'hero', range: 900 },
  })
  step(world)
  expect([owners(world, 'bit'), owners(world, 'drone')]).toEqual([
    [0, 1],
    [0, 1],
  ])
  damage(world, spawn(world, { player: 1, health: 1, splits: { into: 'shot' } }), 1)
  step(world)
  expect(owners(world, 'shot')).toEqual([1, 1])
})

test('each has a pen and picks for themselves', () => {
  const rules = [{ on: { event: 'pick' }, do: [{ score: 1 }] }]
  const { world } = duel({ pickable: {} }, { pen: { prefab: 'bit' }, rules })
  for (const y of [480, 300]) step(world, [{}, { pointer: { x: 150, y, down: true } }])
  expect(owners(world, 'bit')).toEqual([1])
  expect([status(world, 0).score, status(world, 1).score]).toEqual([0, 1])
})

test('a chaser picks the nearest player', () => {
  const { world } = duel({})
  spawn(world, 'drone', { position: { x: 350, y: 480 } })
  step(world)
  expect(get(world, the(world, 'drone'), Velocity).x).toBe(60)
})

const SHOP = {
  choices: { shop: { options: ['boots', 'nothing'] } },
  upgrades: { boots: { affects: 'hero', multiply: { control: { speed: 2 } } } },
  rules: [
    { on: { press: 'act' }, do: [{ ask: 'shop' }] },
    { on: { answer: 'boots' }, do: [{ upgrade: 'boots' }] },
  ],
}

test('a question waits for the player who was asked, and their pick is theirs alone', () => {
  const { world } = duel({ control: { speed: 100 } }, SHOP)
  press(world, 'act', 1)
  step(world, [{ answer: 1 }])
  expect([question(world).player, status(world).tick]).toEqual([1, 1])
  answer(world, 'boots')
  step(world, [{ held: ['up'] }, { held: ['up'] }])
  expect(findAll(world, 'hero').map((hero) => get(world, hero, Velocity).y)).toEqual([-100, -200])
})

test('the run goes on when the player who was asked quits', () => {
  const { world } = duel({ control: { speed: 100 } }, SHOP, 3)
  press(world, 'act', 1)
  step(world, [{}, { quit: true }])
  run(world, 1)
  expect([question(world), status(world).tick]).toEqual([undefined, 62])
})

test('a kill is credited to whoever fired', () => {
  const rules = [
    { on: { event: 'death', of: 'bit' }, do: [{ score: 1 }] },
    {
      on: { event: 'death', of: 'hero' },
      do: [{ score: { points: 10, player: 'attacker' } }, { score: -5 }],
    },
  ]
  const { world } = duel(
    { health: 1, weapon: { shot: 'shot', toward: 'aim', action: 'act' } },
    { rules },
    3,
  )
  damage(world, spawn(world, 'bit', { health: 1 }), 1, '', 2)
  step(world, [{}, { aim: { x: -1 }, pressed: ['act'] }])
  run(world, 1.2)
  expect([0, 1, 2].map((player) => status(world, player).score)).toEqual([-5, 10, 1])
})

test("a player's turret and homing shot go for the others, and a pet for its own", () => {
  const { world } = duel({})
  const near = { player: 1, position: { x: 400, y: 480 } }
  spawn(world, { ...near, weapon: { shot: 'bit', target: 'hero', every: 0.01, speed: 100 } })
  const chasers = [false, true].map((followsOwn) =>
    spawn(world, 'drone', { ...near, chase: { followsOwn } }),
  )
  step(world)
  const ways = [findAll(world, 'bit')[0], ...chasers].map((each) =>
    Math.sign(get(world, each, Velocity).x),
  )
  expect(ways).toEqual([-1, -1, 1])
})

test.each([{ player: 'all' }, { from: 'hero' }])(
  'with %j a shop serves each player, who may each buy what is limited',
  (who) => {
    const { world } = duel(
      {},
      {
        choices: { shop: { options: [{ name: 'boots', most: 1 }] } },
        rules: [
          { on: { every: 0.1 }, do: [{ ask: { choice: 'shop', ...who } }] },
          { on: { answer: 'boots' }, do: [{ score: -3 }] },
        ],
      },
    )
    run(world, 0.1)
    for (const player of [0, 1]) {
      expect(question(world).player).toBe(player)
      answer(world, 'boots')
    }
    run(world, 0.5)
    expect([question(world), status(world, 0).score, status(world, 1).score]).toEqual([
      undefined,
      -3,
      -3,
    ])
  },
)

test("a replay holds every player's input and result", () => {
  const rules = [...SHOP.rules, { on: { press: 'up' }, do: [{ score: 1 }] }]
  const { game } = duel({ control: { speed: 100 } }, { ...SHOP, rules })
  const tape = createTape(game, { players: 3, seed: 4 })
  const monkeys = [0, 1, 2].map((player) => createMonkey(4, player))
  while (tape.tick < 600) tape.record(monkeys.map((monkey) => monkey(tape.world)))
  const replay = decodeReplay(encodeReplay(tape.toReplay()))
  expect(replay).toEqual(tape.toReplay())
  expect(
    new Set([replay.result, ...replay.otherResults].map(({ score }) => score)).size,
  ).toBeGreaterThan(1)
  expect(verifyReplay(game, replay).ok).toBe(true)
  const again = openReplay(game, replay)
  again.seek(600)
  expect(hash(again.world)).toBe(hash(tape.world))
  const otherResults = replay.otherResults.map((each) => ({ ...each, score: 999 }))
  expect(verifyReplay(game, { ...replay, otherResults }).ok).toBe(false)
})

test('a playtest seats a bot for each player', () => {
  const { game } = duel({}, { rules: [{ on: { press: 'act' }, do: [{ end: 'won' }] }] })
  const createBot = (_seed, player) => () => ({ held: player === 2 ? ['act'] : [] })
  const [report] = playtest(game, { seeds: 1, players: 3, createBot }).runs
  expect([report, ...report.otherResults].map(({ outcome }) => outcome)).toEqual([
    'lost',
    'lost',
    'won',
  ])
  const monkeys = duel({ control: { speed: 100 } }, SHOP).game
  expect(playtest(monkeys, { seeds: 2, players: 3, seconds: 5 }).failure).toBeUndefined()
  expect(() =>
    checkPurity(monkeys, { player: [createMonkey(1), createMonkey(1, 1)], seconds: 3 }),
  ).not.toThrow()
})
