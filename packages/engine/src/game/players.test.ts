import {
  addLives,
  addScore,
  applyStatus,
  axes,
  createWorld,
  defineAction,
  defineComponent,
  defineEvent,
  defineGame,
  defineResource,
  emit,
  endRun,
  events,
  field,
  findAll,
  get,
  giveTo,
  hash,
  isAlive,
  isSafe,
  ownerOf,
  PlayerOut,
  Position,
  playerCount,
  resource,
  restore,
  Score,
  snapshot,
  spawn,
  status,
  step,
  Velocity,
} from '@orrery/engine'
import { run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { circle } from '../testing/scenes.fixture.ts'

const SEATS = [0, 1, 2, 3]

const party = (more = {}, players = {}) =>
  defineGame({
    id: 'party',
    arena: { width: 1000, height: 1000 },
    players: { max: 4, ...players },
    actions: [defineAction('fire')],
    lives: { count: 2, safeTime: 0.1 },
    statuses: { lucky: { multiplyScore: 3 } },
    prefabs: {
      ship: { collider: circle(10), body: {}, control: { speed: 60 } },
      coin: { collider: circle(5, { sensor: true }) },
    },
    levels: [
      { place: SEATS.map((player) => ({ prefab: 'ship', player, x: 100, y: 100 + 100 * player })) },
    ],
    ...more,
  })

const start = (players, more?, setup?) => createWorld(party(more, setup), { players })
const each = (world, key) => SEATS.slice(0, playerCount(world)).map((p) => status(world, p)[key])
const shipOf = (world, player) =>
  findAll(world, 'ship').find((ship) => ownerOf(world, ship) === player)
const coinOn = (world, player, more = {}) =>
  spawn(world, 'coin', { position: get(world, shipOf(world, player), Position), ...more })
const onCoin = (...steps) => ({
  rules: [{ on: { touch: ['ship', 'coin'] }, do: [{ despawn: 'coin' }, ...steps] }],
})

describe('seats', () => {
  test('one plays by default, and an empty seat has nothing placed', () => {
    expect(findAll(createWorld(party()), 'ship')).toHaveLength(1)
    expect(findAll(start(3), 'ship')).toHaveLength(3)
    expect(playerCount(createWorld(party({}, { min: 2 })))).toBe(2)
  })

  test("each input moves its own player's entities alone, and a lone one is player 0's", () => {
    const world = start(3)
    const speeds = () => findAll(world, 'ship').map((ship) => get(world, ship, Velocity).x)
    step(world, [{ held: ['left'] }, undefined, { axes: { x: 1 } }])
    expect(speeds()).toEqual([-60, 0, 60])
    expect(axes(world, 2)).toEqual({ x: 1, y: 0 })
    step(world, { held: ['right'] })
    expect(speeds()).toEqual([60, 0, 0])
  })

  test.each([
    [() => party({}, { max: 5 }), 'players.max'],
    [() => party({}, { min: 3, max: 2 }), 'players.min'],
    [() => party({}, { max: 2 }), 'levels[0].place[2].player'],
    [() => party({}, { share: ['arena'] }), 'players.share[0]'],
    [() => party({ players: undefined }), 'It needs the game to have players'],
    [() => party(onCoin({ score: { points: 1, player: 'shop' } })), 'rules[0].do[1].score.player'],
    [() => start(5), 'players: expected a whole number of at least 1 up to 4'],
    [() => start(1, {}, { min: 2 }), 'players: expected a whole number of at least 2'],
    [() => step(start(2), [{}, {}, {}]), 'at most 2, got 3'],
    [() => step(start(2), [{}, { held: ['fly'] }]), '"fly"'],
    [() => status(start(2), 2), 'There is no player 2'],
    [() => axes(start(2), 0.5), 'There is no player 0.5'],
  ])('%#: what cannot work is refused', (attempt, message) => {
    expect(attempt).toThrow(message)
  })

  test('a game without players may have its own component and event of those names', () => {
    const Scored = defineEvent('out')()
    const world = createWorld(
      defineGame({
        id: 'solo',
        arena: { width: 9, height: 9 },
        components: [defineComponent('player', {})],
        events: [Scored],
        prefabs: { hero: { player: {} } },
        rules: [{ on: { event: 'out' }, do: [{ score: 1 }] }],
      }),
    )
    emit(world, Scored, { player: spawn(world, 'hero') })
    step(world)
    expect(status(world).score).toBe(1)
  })

  test('a kept entity that has since been given to a player is not placed a second time', () => {
    const level = { place: [{ prefab: 'coin', keep: true }] }
    const world = start(2, {
      levels: [level, level],
      rules: [{ on: { press: 'fire' }, do: [{ level: 'next' }] }],
    })
    giveTo(world, findAll(world, 'coin')[0], 1)
    step(world, { pressed: ['fire'] })
    expect(findAll(world, 'coin').map((coin) => ownerOf(world, coin))).toEqual([1])
  })

  test("a kept entity takes its own player's place in the next level", () => {
    const place = (order) =>
      order.map((player) => ({ prefab: 'ship', player, keep: true, x: 100 + 100 * player }))
    const world = start(2, {
      levels: [{ place: place([0, 1]) }, { place: place([1, 0]) }],
      rules: [{ on: { press: 'fire' }, do: [{ level: 'next' }] }],
    })
    const ships = findAll(world, 'ship')
    step(world, { pressed: ['fire'] })
    expect(status(world).level).toBe(1)
    expect(ships.map((ship) => get(world, ship, Position).x)).toEqual([100, 200])
  })
})

describe('what is earned and lost', () => {
  test.each([
    [undefined, [0, 5, 0]],
    [2, [0, 0, 5]],
    ['others', [5, 0, 5]],
    ['all', [5, 5, 5]],
    ['coin', [0, 0, 5]],
  ])('with player: %s, a touch by player 1 scores %j', (player, scores) => {
    const world = start(3, onCoin({ score: { points: 5, player } }))
    coinOn(world, 1, { player: 2 })
    step(world)
    expect(each(world, 'score')).toEqual(scores)
  })

  test("what nobody set off is everyone's, and a shared score gets it once", () => {
    const rules = [{ on: { every: 1 }, do: [{ score: 1 }] }]
    for (const share of [[], ['score']]) {
      const world = start(2, { rules }, { share })
      run(world, 1)
      expect(each(world, 'score')).toEqual([1, 1])
    }
  })

  test('each has their own combo, safe time and multiplying statuses', () => {
    const world = start(2)
    applyStatus(world, 'lucky', shipOf(world, 1))
    for (const player of [0, 0, 1]) addScore(world, 10, { player, combo: true })
    expect(each(world, 'score')).toEqual([30, 30])
    addLives(world, -1, 1)
    expect([isSafe(world, 0), isSafe(world, 1)]).toEqual([false, true])
    expect(each(world, 'lives')).toEqual([2, 1])
  })

  test('a shared combo runs out no sooner for being shared', () => {
    const world = start(4, {}, { share: ['score'] })
    addScore(world, 1, { combo: true })
    run(world, 0.9)
    expect(resource(world, Score, 3).combo).toBe(1)
  })

  test("a press or a lost life is one player's, and passes the others' entities by", () => {
    const world = start(2, {
      rules: [
        { on: { press: 'fire' }, do: [{ spawn: { prefab: 'coin', at: 'ship' } }, { lives: -1 }] },
        { on: { event: 'lifeLost' }, do: [{ respawn: 'ship' }] },
      ],
    })
    run(world, 1, [{ held: ['right'] }, { held: ['right'] }])
    step(world, [{}, { pressed: ['fire'] }])
    expect(findAll(world, 'coin').map((coin) => ownerOf(world, coin))).toEqual([1])
    expect(findAll(world, 'ship').map((ship) => Math.round(get(world, ship, Position).x))).toEqual([
      160, 100,
    ])
  })

  test("a game's own resource can be each player's, starts from the definition, and is in snapshots", () => {
    const Ammo = defineResource('ammo', { left: field.int() }, { perPlayer: true })
    const game = party({ resources: [Ammo], ammo: { left: 6 } })
    const [world, copy] = [createWorld(game, { players: 2 }), createWorld(game)]
    resource(world, Ammo, 1).left--
    restore(copy, snapshot(world))
    expect([0, 1].map((player) => resource(copy, Ammo, player).left)).toEqual([6, 5])
    expect([playerCount(copy), hash(copy)]).toEqual([2, hash(world)])
  })
})

describe('outcomes', () => {
  const race = {
    rules: [...onCoin({ score: 1 }).rules, { on: { score: 1 }, do: [{ end: 'won' }] }],
  }

  test('whoever reaches the mark wins, and those who reach it in one tick draw', () => {
    fc.assert(
      fc.property(fc.subarray(SEATS, { minLength: 1 }), (firsts) => {
        const world = start(4, race)
        for (const player of firsts) coinOn(world, player)
        step(world)
        const best = firsts.length > 1 ? 'draw' : 'won'
        expect(each(world, 'outcome')).toEqual(
          SEATS.map((p) => (firsts.includes(p) ? best : 'lost')),
        )
      }),
    )
  })

  test('a rule can call a draw', () => {
    const world = start(2, onCoin({ end: { outcome: 'draw', reason: 'truce' } }))
    coinOn(world, 1)
    step(world)
    expect([...each(world, 'outcome'), ...each(world, 'reason')]).toEqual([
      'draw',
      'draw',
      'truce',
      'truce',
    ])
  })

  test('a rival with no lives drops out with their entities, and the last one left wins', () => {
    const world = start(3)
    const ship = shipOf(world, 0)
    addLives(world, -2, 0)
    step(world)
    expect(events(world, PlayerOut)).toMatchObject([{ player: 0 }])
    expect(isAlive(world, ship)).toBe(false)
    expect([status(world).outcome, ...each(world, 'outcome')]).toEqual([
      'playing',
      'lost',
      'playing',
      'playing',
    ])
    addLives(world, -2, 2)
    step(world)
    expect(each(world, 'outcome')).toEqual(['lost', 'won', 'lost'])
    expect(status(world, 1).reason).toBe('lives')
  })

  test('the last rivals draw if they fall together, and lose if the lives are shared', () => {
    for (const [share, outcome] of [
      [[], 'draw'],
      [['lives'], 'lost'],
    ]) {
      const world = start(2, {}, { share })
      for (const player of [0, 1]) addLives(world, -2, player)
      step(world)
      expect(each(world, 'outcome')).toEqual([outcome, outcome])
    }
  })

  test("a win in the tick of the winner's last life stands", () => {
    const world = start(2, onCoin({ lives: -2 }, { end: 'won' }))
    coinOn(world, 1)
    step(world)
    expect(each(world, 'outcome')).toEqual(['lost', 'won'])
  })

  test('a team plays on while anyone is left, and wins or loses as one', () => {
    for (const outcome of ['won', 'lost']) {
      const world = start(2, {}, { together: true })
      addLives(world, -2, 0)
      step(world)
      expect(status(world).outcome).toBe('playing')
      endRun(world, outcome, '', 1)
      step(world)
      expect(each(world, 'outcome')).toEqual([outcome, outcome])
    }
  })

  test('one who quits loses', () => {
    const world = start(2)
    step(world, [{ quit: true }])
    expect(status(world, 0)).toMatchObject({ outcome: 'lost', reason: 'quit' })
    expect(status(world, 1).outcome).toBe('won')
  })
})

describe('what one player does not do to the others', () => {
  test('an ending for all does not undo a win earlier in its tick', () => {
    const world = start(2, onCoin({ end: 'won' }, { end: 'draw' }))
    coinOn(world, 1)
    step(world)
    expect(each(world, 'outcome')).toEqual(['lost', 'won'])
  })

  test("a leaver's entities go without setting rules off, and their keys do not stick", () => {
    const rules = [
      { on: { event: 'despawn', of: 'ship' }, do: [{ lives: { change: -1, player: 'all' } }] },
    ]
    const world = start(3, { rules })
    step(world, [{ held: ['right'], quit: true }])
    step(world)
    expect([...each(world, 'lives'), axes(world).x]).toEqual([2, 2, 2, 0])
  })

  test("what a lost life spawns is that player's", () => {
    const world = start(2, { rules: [{ on: { event: 'lifeLost' }, do: [{ spawn: 'coin' }] }] })
    addLives(world, -1, 1)
    step(world)
    expect(findAll(world, 'coin').map((coin) => ownerOf(world, coin))).toEqual([1])
  })
})
