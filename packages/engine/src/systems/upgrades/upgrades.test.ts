import {
  Collider,
  Control,
  createWorld,
  findAll,
  get,
  goToLevel,
  hash,
  loadGame,
  restore,
  snapshot,
  spawn,
  step,
  the,
} from '@orrery/engine'
import {
  Chase,
  chasing,
  damage,
  Health,
  healthOf,
  Projectile,
  shooting,
  striking,
  Upgraded,
  upgrade,
  upgradeCount,
  upgrading,
  Weapon,
} from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import { expect, test } from 'vitest'
import { circle } from '../../testing/scenes.fixture.ts'

const gameWith = (upgrades, more = {}) =>
  loadGame({
    id: 'upgrades',
    arena: { width: 400, height: 300 },
    mechanics: [upgrading, shooting, striking],
    upgrades,
    prefabs: {
      hero: {
        control: { speed: 100 },
        health: 10,
        weapon: { shot: 'bolt', toward: 'heading', every: 0.5 },
      },
      bolt: { collider: circle(2, { sensor: true }), projectile: 'rock' },
      rock: { collider: circle(20), health: 100 },
    },
    levels: [{ place: [{ prefab: 'hero' }] }, { place: [{ prefab: 'hero' }] }],
    ...more,
  })

test('an upgrade stacks, and lasts into the next level', () => {
  const swift = {
    affects: 'hero',
    multiply: { control: { speed: 1.5 } },
    add: { health: 5, weapon: { count: 1 } },
  }
  const rules = [{ on: { every: 1 }, do: [{ upgrade: 'swift' }] }]
  const world = createWorld(gameWith({ swift }, { rules }))
  const stats = () => {
    const hero = the(world, 'hero')
    return [
      get(world, hero, Control).speed,
      get(world, hero, Health).max,
      get(world, hero, Weapon).count,
    ]
  }
  expect(only(run(world, 2), Upgraded).map(({ count }) => count)).toEqual([1, 2])
  expect([stats(), upgradeCount(world, 'swift')]).toEqual([[225, 20, 3], 2])
  goToLevel(world, 1)
  step(world)
  expect(stats()).toEqual([225, 20, 3])
})

test('a shot has its upgrades in the tick that it is fired, and only once', () => {
  const world = createWorld(
    gameWith({ sharp: { affects: 'bolt', multiply: { projectile: { damage: 3 } } } }),
  )
  upgrade(world, 'sharp')
  const rock = spawn(world, 'rock')
  run(world, 0.5)
  expect(healthOf(world, rock)).toBe(97)
  const bolt = spawn(world, 'bolt', { position: { x: 300 } })
  run(world, 0.2)
  expect(get(world, bolt, Projectile).damage).toBe(3)
})

test('a field keeps within its limits, and a whole number stays whole', () => {
  const add = { control: { speed: -70 }, weapon: { every: -0.3 }, collider: { radius: -15 } }
  const world = createWorld(
    gameWith({ curse: { affects: ['hero', 'rock'], add, multiply: { weapon: { count: 1.6 } } } }),
  )
  const [hero, rock] = [the(world, 'hero'), spawn(world, 'rock', { position: { x: 300 } })]
  upgrade(world, 'curse')
  upgrade(world, 'curse')
  expect(get(world, hero, Control).speed).toBe(30)
  expect(get(world, hero, Weapon)).toMatchObject({ count: 4, every: expect.closeTo(0.2) })
  expect(get(world, rock, Collider).radius).toBe(5)
})

test('a restored world goes on upgrading what is spawned', () => {
  const game = gameWith({ sharp: { affects: 'bolt', add: { projectile: { pierce: 2 } } } })
  const [world, copy] = [createWorld(game), createWorld(game)]
  upgrade(world, 'sharp')
  run(world, 0.6)
  restore(copy, snapshot(world))
  for (const each of [world, copy]) run(each, 1)
  expect(findAll(copy, 'bolt').map((bolt) => get(copy, bolt, Projectile).pierce)).toEqual([2, 2, 2])
  expect(hash(copy)).toBe(hash(world))
})

test.each([
  [{ affects: 'her0' }, 'upgrades.bad.affects: expected a prefab, tag or status, got "her0"'],
  [
    { affects: 'hero', add: { weapon: { shot: 1 } } },
    'upgrades.bad.add.weapon.shot: an upgrade changes only numbers',
  ],
  [{ affects: 'hero', add: { weapon: { count: -1 } } }, 'can only raise this field'],
  [{ affects: 'hero', multiply: { chase: { speed: 2 } } }, 'It needs chasing'],
])('a faulty upgrade is refused: %j', (bad, message) => {
  expect(() => gameWith({ bad })).toThrow(message)
})

test("an upgrade's changes to one component are judged together", () => {
  const upgrades = { rage: { affects: 'hero', multiply: { chase: { speed: 2, topSpeed: 2 } } } }
  const prefabs = { hero: { chase: { target: 'hero', speed: 100, ramp: 1, topSpeed: 150 } } }
  const world = createWorld(gameWith(upgrades, { prefabs, mechanics: [upgrading, chasing] }))
  upgrade(world, 'rage')
  expect(get(world, the(world, 'hero'), Chase)).toMatchObject({ speed: 200, topSpeed: 300 })
})

test('more health does not raise the dead', () => {
  const world = createWorld(gameWith({ hardy: { affects: 'hero', add: { health: 5 } } }))
  damage(world, the(world, 'hero'), 10)
  upgrade(world, 'hardy')
  expect(healthOf(world, the(world, 'hero'))).toBe(0)
})

test('a change that its component refuses does not take the others with it', () => {
  const world = createWorld(
    loadGame({
      id: 'a',
      arena: { width: 9, height: 9 },
      mechanics: [striking, upgrading],
      prefabs: { hero: { health: 10 } },
      upgrades: { pact: { affects: 'hero', add: { health: { lost: 50, max: 1 } } } },
      levels: [{ place: [{ prefab: 'hero' }] }],
    }),
  )
  upgrade(world, 'pact')
  expect(get(world, the(world, 'hero'), Health)).toMatchObject({ max: 11, lost: 0 })
})
