import {
  createWorld,
  findAll,
  get,
  hasStatus,
  Position,
  set,
  status,
  step,
  the,
} from '@orrery/engine'
import { healthOf, mapOf, question } from '@orrery/engine/mechanics'
import { checkPurity, hold, run, runUntil } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { game, HEARTS } from './game'

/** Where an entity is, counted in tiles as Tiled does. */
function placeOf(world, entity = the(world, 'hero')) {
  const { x, y } = get(world, entity, Position)
  return { x: x / 16, y: y / 16 }
}

const moveTo = (world, x, y) => set(world, the(world, 'hero'), Position, { x: x * 16, y: y * 16 })
const heartsOf = (world) => healthOf(world, the(world, 'hero'))
const press = (world) => step(world, { pressed: ['act'] })

/** A run in which the hero has walked east into the second room. */
function enterCistern() {
  const world = createWorld(game)
  moveTo(world, 19.5, 7)
  runUntil(world, () => mapOf(world).name === 'cistern', { player: { held: ['right'] } })
  return world
}

/** A player who walks from place to place, and turns to strike whatever comes close. */
function createPlayer(world) {
  const gapTo = ({ x, y }) => Math.hypot(x - placeOf(world).x, y - placeOf(world).y)
  const placesOf = (name) => findAll(world, name).map((each) => placeOf(world, each))

  function toward({ x, y }) {
    const [across, down] = [x - placeOf(world).x, y - placeOf(world).y]
    const least = gapTo({ x, y }) / 3
    const held = []
    if (Math.abs(across) > least) held.push(across > 0 ? 'right' : 'left')
    if (Math.abs(down) > least) held.push(down > 0 ? 'down' : 'up')
    return held
  }
  function move(goal) {
    const foe = placesOf('foe').find((each) => gapTo(each) < 2)
    return foe ? { held: toward(foe), pressed: ['act'] } : { held: toward(goal) }
  }
  /** A place beyond the room's edge counts as reached in the next room. */
  function* walk(...places) {
    for (const [x, y] of places) {
      const { level } = status(world)
      while (status(world).level === level && gapTo({ x, y }) > 0.2) yield move({ x, y })
    }
  }
  function* quest() {
    yield* walk([10, 7], [21, 7])
    yield* walk([9, 6.5], [14, 3], [16, 2.5], [16, -1])
    yield* walk([16, 7.8], [10, 7.5], [10, 8.8], [4, 8.8], [4, 5], [3.5, 3.5])
    yield* walk([4, 5], [4, 8.8], [10, 8.8], [10, 7.4], [16, 7.4], [16, 13])
    yield* walk([16, 2.5], [14, 3], [9, 6.5], [-1, 7])
    yield* walk([10, 7], [10, -1])
    while (true) yield move([...placesOf('warden'), ...placesOf('sunstone')][0])
  }
  const moves = quest()
  return () => moves.next().value
}

test('the hero fetches the key, opens the gate for good and takes the sunstone', () => {
  const world = createWorld(game)
  const player = createPlayer(world)
  runUntil(world, () => mapOf(world).name === 'vault', { player, limit: 60 })
  hold(world, 'down', 0.5)
  expect([mapOf(world).name, findAll(world, 'gate')]).toEqual(['hall', []])
  hold(world, 'up', 0.6)
  runUntil(world, () => status(world).outcome !== 'playing', { player, limit: 30 })
  expect(status(world)).toMatchObject({ outcome: 'won', lives: 3 })
})

test('all state is in the world', () =>
  checkPurity(game, { seconds: 0.5, player: { held: ['right'], pressed: ['act'] } }))

test('one button swings the sword, or talks when the Keeper is near', () => {
  const world = createWorld(game)
  press(world)
  expect([findAll(world, 'sword').length, question(world)]).toEqual([1, undefined])
  run(world, 0.1)
  press(world)
  expect(findAll(world, 'sword')).toHaveLength(1)
  moveTo(world, 12.5, 5.5)
  run(world, 0.5)
  press(world)
  expect([findAll(world, 'sword').length, question(world)?.speaker]).toEqual([0, 'Keeper'])
})

test('the gate needs the key', () => {
  const world = createWorld(game)
  runUntil(world, question, { player: { held: ['up'] } })
  expect(question(world).text).toBe('The gate is locked.')
  expect(findAll(world, 'gate')).toHaveLength(1)
})

test('water halves the pace', () => {
  const world = enterCistern()
  moveTo(world, 4.5, 3.5)
  run(world, 0.1)
  hold(world, 'right', 0.4)
  expect(hasStatus(world, 'wading', the(world, 'hero'))).toBe(true)
  expect((placeOf(world).x - 4.5) * 16).toBeCloseTo(17)
})

test('a slime waits until the hero is near, and then comes round a wall', () => {
  const world = enterCistern()
  const slime = findAll(world, 'slime').at(-1)
  run(world, 1)
  expect(placeOf(world, slime)).toEqual({ x: 17.5, y: 8.5 })
  set(world, slime, Position, { x: 13.5 * 16, y: 8 * 16 })
  for (const other of findAll(world, 'slime').slice(0, -1))
    set(world, other, Position, { x: 40, y: 40 })
  moveTo(world, 10.5, 8)
  runUntil(world, () => heartsOf(world) < HEARTS, { limit: 5 })
  expect(placeOf(world, slime).x).toBeLessThan(11.5)
})

test('bites come a second apart, and the last sends the hero back to the way in', () => {
  const world = enterCistern()
  const entrance = placeOf(world)
  moveTo(world, 18, 9.5)
  runUntil(world, () => heartsOf(world) < HEARTS)
  run(world, 0.9)
  expect(heartsOf(world)).toBe(HEARTS - 1)
  runUntil(world, () => status(world).lives === 2, { limit: 20 })
  run(world, 0.5)
  expect([placeOf(world), heartsOf(world)]).toEqual([entrance, HEARTS])
})
