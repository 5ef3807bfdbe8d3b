import { Crushed, createWorld, get, Position, set, status, the, Velocity } from '@orrery/engine'
import { activityOf, setTile, tileAt } from '@orrery/engine/mechanics'
import { checkPurity, hold, only, run, runUntil } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game } from './game'

/** Where an entity is, counted in tiles as Tiled does. */
function placeOf(world, name) {
  const { x, y } = get(world, the(world, name), Position)
  return { x: x / 16, y: y / 16 }
}

const speedOf = (world, name) => get(world, the(world, name), Velocity)

function startAt(level, x, y) {
  const world = createWorld(game, { level })
  set(world, the(world, 'hero'), Position, { x: x * 16, y: y * 16 })
  return world
}

/** A player who goes by what is on the screen. Each move yields input until its aim is met. */
function createPlayer(world) {
  const hero = () => placeOf(world, 'hero')
  const activity = () => activityOf(world, the(world, 'hero'))
  const isStanding = () => ['stand', 'walk'].includes(activity())
  const isAt = (x) => Math.abs(x - hero().x) < 0.25
  const toward = (x) => (isAt(x) ? [] : [x > hero().x ? 'right' : 'left'])

  function* until(isDone, keys = () => []) {
    while (!isDone()) yield { held: keys() }
  }
  const walk = (x) =>
    until(
      () => isAt(x) && isStanding(),
      () => toward(x),
    )
  function* jump(x, isDone = isStanding) {
    yield { held: ['jump', ...toward(x)], pressed: ['jump'] }
    yield* until(isDone, () => ['jump', ...toward(x)])
  }
  const isFalling = () => activity() === 'fall'
  function* leap(from, to) {
    yield* walk(from)
    yield* jump(to)
  }
  function* passHedgehog() {
    const gap = () => placeOf(world, 'hedgehog').x - hero().x
    yield* until(() => speedOf(world, 'hedgehog').x < 0 && gap() > 0 && gap() < 1.6)
    yield* jump(hero().x + 3)
  }
  function* enterDoor() {
    const { level } = status(world)
    yield* until(
      () => status(world).level !== level,
      () => ['right'],
    )
  }

  function* meadow() {
    yield* leap(23, 25)
    yield* leap(30.5, 30.5)
    yield* walk(34.5)
    yield* passHedgehog()
    yield* leap(41, 43)
    yield* leap(46.5, 46.5)
    yield* jump(46.5)
    yield* jump(49)
    yield* leap(51.6, 55)
    yield* enterDoor()
  }

  function* mine() {
    yield* walk(10.5)
    yield* jump(11.5)
    yield* jump(13)
    yield* walk(14.4)
    yield* until(() => placeOf(world, 'lift').x < 16.6)
    yield* walk(16.5)
    yield* until(() => placeOf(world, 'lift').x > 23.4)
    yield* jump(26)
    yield* walk(28)
    yield* until(() => speedOf(world, 'press').y < 0 && placeOf(world, 'press').y < 12.8)
    yield* walk(37.5)
    yield* until(
      () => hero().y < 9.6 && isStanding(),
      () => ['up'],
    )
    yield* leap(39.2, 42)
    yield* leap(45.5, 45.5)
    while (hero().y > 8) yield* jump(45.5)
    yield* jump(45.5, () => hero().y < 5.5)
    yield* enterDoor()
  }

  function* summit() {
    const isSliding = () => activity() === 'slide'
    const isOut = () => hero().y < 11.4
    yield* walk(10)
    while (!isOut())
      yield* jump(hero().x > 9.5 && !isStanding() ? 7 : 12, () => isSliding() || isOut())
    yield* walk(16.7)
    yield* jump(22.5, () => isFalling() && hero().y > 11)
    yield* jump(22.5)
    yield* passHedgehog()
    yield* walk(30.5)
    yield* until(() => speedOf(world, 'lift').y > 0 && placeOf(world, 'lift').y > 11.5)
    yield* jump(33.5)
    yield* until(() => placeOf(world, 'lift').y < 6.5)
    yield* leap(34.5, 37)
    yield* leap(38.4, 42)
    yield* walk(44)
  }

  const moves = [meadow, mine, summit].map((room) => room())
  return () => moves[status(world).level].next().value ?? {}
}

test('the owlet gets through all three rooms to its nest, unhurt', () => {
  const world = createWorld(game)
  runUntil(world, () => status(world).outcome !== 'playing', {
    player: createPlayer(world),
    limit: 90,
  })
  expect(status(world)).toMatchObject({ outcome: 'won', level: 2, lives: 5 })
})

test('all state is in the world', () =>
  checkPurity(game, { seconds: 3, level: 'mine', player: { held: ['right'] } }))

test('a tap is a lower jump than a held button', () => {
  const [tap, held] = [[], ['jump']].map((keys) => {
    const world = createWorld(game)
    run(world, 0.2)
    run(world, 1 / 60, { pressed: ['jump'] })
    runUntil(world, () => speedOf(world, 'hero').y >= 0, { player: { held: keys } })
    return 11.5 - placeOf(world, 'hero').y
  })
  expect(tap).toBeLessThan(1)
  expect(held).toBeGreaterThan(2.4)
})

test('a block breaks from below and pays, and thorns in its place hurt', () => {
  const world = startAt('meadow', 30.5, 11.5)
  const above = { x: 30.5 * 16, y: 9.5 * 16 }
  expect(tileAt(world, 'fittings', above).class).toBe('block')
  run(world, 0.2)
  hold(world, 'jump', 1)
  expect([tileAt(world, 'fittings', above), status(world).score]).toEqual([undefined, 50])

  setTile(world, 'fittings', above, 'thorns')
  run(world, 0.2)
  hold(world, 'jump', 1)
  expect(status(world).lives).toBe(4)
})

test('a crate that is shoved slides on, and stops', () => {
  const world = createWorld(game, { level: 'mine' })
  set(world, the(world, 'crate'), Velocity, { x: 120 })
  run(world, 1)
  expect(placeOf(world, 'crate').x).toBeCloseTo(9.7, 1)
})

test('the crate cannot be pushed into a corner and lost', () => {
  const world = startAt('mine', 10, 17.5)
  hold(world, 'left', 3)
  run(world, 1, { held: ['right'] })
  expect(placeOf(world, 'crate').x).toBeGreaterThan(5.4)
})

test('the press costs a life to a hero who stands under it', () => {
  const world = startAt('mine', 30, 14.5)
  expect(only(run(world, 2), Crushed)).toHaveLength(1)
  expect([status(world).lives, placeOf(world, 'hero').x]).toEqual([4, 2.5])
})

test('the hero walks over the boulder by its outline', () => {
  const world = startAt('meadow', 19, 11.5)
  runUntil(world, () => placeOf(world, 'hero').x > 21.2, { player: { held: ['right'] } })
  expect(placeOf(world, 'hero').y).toBeCloseTo(11.5 - 13 / 16, 1)
})

test('a fall from the summit costs a life', () => {
  const world = startAt('summit', 19.5, 12)
  run(world, 1.5)
  expect(status(world).lives).toBe(4)
})
