import {
  Collider,
  columns,
  createWorld,
  dependantsOf,
  despawn,
  distance,
  events,
  findAll,
  get,
  goToLevel,
  Heading,
  isAlive,
  Keep,
  loadGame,
  Position,
  set,
  slotOf,
  spawn,
  step,
  Touched,
  the,
  touches,
  Velocity,
} from '@orrery/engine'
import { attach, attaching, ChildOf, jumping, rootOf } from '@orrery/engine/mechanics'
import { only, run } from '@orrery/engine/testing'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { box, circle, polar, real, speedOf } from '../../testing/scenes.fixture.ts'

const worldWith = (prefabs, more = {}) =>
  createWorld(
    loadGame({
      id: 'attached',
      arena: { width: 800, height: 600 },
      mechanics: [attaching, jumping],
      prefabs,
      levels: [{ place: [{ prefab: 'ship', x: 100, y: 100 }] }, {}],
      ...more,
    }),
  )

const placeOf = (world, name) => get(world, the(world, name), Position)
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })

function startOf(world, name) {
  const { fromX, fromY } = columns(world, Position)
  return { x: fromX[slotOf(world, the(world, name))], y: fromY[slotOf(world, the(world, name))] }
}

test("children come with a prefab, keep their places with no lag, and are drawn along their parent's path", () => {
  const world = worldWith({
    ship: { velocity: { x: 60 }, children: [{ prefab: 'gun', x: 10, y: -5 }] },
    gun: { children: [{ prefab: 'sight', y: -3 }] },
    sight: {},
  })
  expect(placeOf(world, 'sight')).toEqual({ x: 110, y: 92 })
  run(world, 1)
  expect([placeOf(world, 'sight'), startOf(world, 'sight')]).toEqual([near(170, 92), near(169, 92)])
  expect(rootOf(world, the(world, 'sight'))).toBe(the(world, 'ship'))
  despawn(world, the(world, 'ship'))
  expect([...findAll(world, 'gun'), ...findAll(world, 'sight')]).toEqual([])
})

test('if asked, a child turns with its parent: its place, its heading and its box', () => {
  const world = worldWith({
    ship: {
      heading: 0,
      children: [
        { prefab: 'sword', x: 20, turns: true },
        { prefab: 'flag', x: 20 },
      ],
    },
    sword: { heading: 0, collider: box(30, 4, { sensor: true }) },
    flag: {},
  })
  set(world, the(world, 'ship'), Heading, Math.PI / 2)
  step(world)
  const sword = the(world, 'sword')
  expect([placeOf(world, 'sword'), placeOf(world, 'flag')]).toEqual([
    near(100, 120),
    near(120, 100),
  ])
  expect([get(world, sword, Heading).angle, get(world, sword, Collider).angle]).toEqual([
    Math.PI / 2,
    Math.PI / 2,
  ])
})

test('one that spins orbits, and one on a leash trails', () => {
  const world = worldWith({
    ship: {
      velocity: { y: 60 },
      children: [
        { prefab: 'moon', x: 40, spin: Math.PI },
        { prefab: 'pet', leash: 25 },
      ],
    },
    moon: {},
    pet: {},
  })
  run(world, 0.25)
  expect(placeOf(world, 'pet')).toEqual(near(100, 100))
  run(world, 0.25)
  expect([placeOf(world, 'moon'), placeOf(world, 'pet')]).toEqual([near(100, 170), near(100, 105)])
})

test('a child touches what is on its true path, and nothing beyond the wall that turned its parent', () => {
  fc.assert(
    fc.property(
      real(3000, 20_000),
      fc.constantFrom(0, 1),
      fc.boolean(),
      (speed, bounce, isNested) => {
        const world = worldWith({
          ship: {
            collider: circle(5),
            body: { bounce },
            velocity: { x: speed },
            children: [isNested ? 'arm' : { prefab: 'probe', y: 30 }],
          },
          arm: { children: [{ prefab: 'probe', y: 30 }] },
          probe: { collider: circle(2, { sensor: true }) },
          coin: { collider: circle(2, { sensor: true }) },
        })
        spawn(world, { collider: box(2, 20), position: { x: 130, y: 100 } })
        const [before] = [115, 135].map((x) => spawn(world, 'coin', { position: { x, y: 130 } }))
        const touched = only(run(world, 0.1), Touched).filter(({ prefabA }) => prefabA === 'probe')
        expect(touched.map(({ b }) => b)).toEqual([before])
        expect(placeOf(world, 'probe')).toEqual(near(placeOf(world, 'ship').x, 130))
      },
    ),
    { seed: 1, numRuns: 40 },
  )
})

test('a solid child pushes others, but never meets its own family', () => {
  const world = worldWith(
    {
      ship: {
        collider: box(20, 20),
        body: {},
        character: {},
        edges: 'stop',
        control: { speed: 120, axis: 'x' },
        children: [{ prefab: 'shield', x: 8 }, 'shield'],
      },
      shield: { collider: box(20, 16) },
      crate: { collider: box(20, 20), body: {}, edges: 'stop' },
    },
    {
      gravity: { y: 900 },
      levels: [
        {
          place: [
            { prefab: 'ship', x: 100, y: 590 },
            { prefab: 'crate', x: 160, y: 590 },
          ],
        },
      ],
    },
  )
  const touched = only(run(world, 1, { held: ['right'] }), Touched)
  expect(touched.every(({ prefabA, prefabB }) => [prefabA, prefabB].includes('crate'))).toBe(true)
  expect([placeOf(world, 'ship'), placeOf(world, 'crate')]).toEqual([
    near(220, 590),
    near(248, 590),
  ])
})

test('a teleport or a wrap takes the children along, with no streak and no touch on the way', () => {
  const world = worldWith({
    ship: { edges: 'wrap', children: [{ prefab: 'probe', y: 30 }] },
    probe: { collider: circle(2, { sensor: true }) },
  })
  spawn(world, { collider: circle(9), position: { x: 400, y: 130 } })
  set(world, the(world, 'ship'), Position, { x: 799.5 })
  set(world, the(world, 'ship'), Velocity, { x: 60 })
  step(world)
  expect([placeOf(world, 'probe'), startOf(world, 'probe')]).toEqual([
    near(0.5, 130),
    near(-0.5, 130),
  ])
  expect([...events(world, Touched), ...only(run(world, 0.1), Touched)]).toEqual([])
})

test("a rule's fields win over the prefab's, even where they are the defaults", () => {
  const rules = [{ on: { score: 0 }, do: [{ attach: { prefab: 'gun', to: 'ship', x: 0 } }] }]
  const world = worldWith({ ship: {}, gun: { attachment: { x: 20, y: 5 } } }, { rules })
  step(world)
  expect(placeOf(world, 'gun')).toEqual(near(100, 105))
})

test('a rule or a system can attach one, which outlives a level with its parent, and can be let go', () => {
  const rules = [{ on: { score: 0 }, do: [{ attach: { prefab: 'gun', to: 'ship', x: 9 } }] }]
  const world = worldWith({ ship: { keep: true, velocity: { x: 60 } }, gun: {} }, { rules })
  step(world)
  const [ship, extra] = [the(world, 'ship'), spawn(world, 'gun')]
  attach(world, extra, ship, { y: 7 })
  expect(get(world, extra, Position)).toEqual(near(101, 107))
  goToLevel(world, 1)
  step(world)
  expect(dependantsOf(world, ship, ChildOf)).toHaveLength(2)
  set(world, extra, ChildOf, null)
  despawn(world, ship)
  step(world)
  expect(isAlive(world, extra)).toBe(true)
  expect(distance(get(world, extra, Position), { x: 103, y: 107 })).toBeCloseTo(0)
})

test('a turret on a mount that turns keeps its own aim, and a box its own angle', () => {
  const world = worldWith({
    ship: { heading: 1, children: [{ prefab: 'gun', x: 0, turns: true }] },
    gun: { heading: 0.25, collider: box(9, 3, { angle: 0.5 }), attachment: { x: 30 } },
  })
  const gun = the(world, 'gun')
  set(world, gun, Heading, 3)
  step(world)
  expect([get(world, gun, Heading).angle, get(world, gun, Collider).angle]).toEqual([3, 1.5])
  expect(placeOf(world, 'gun')).toEqual({ x: 100, y: 100 })
})

test('what is picked up stops touching, and touches again once it is let go, though all stand still', () => {
  const world = worldWith({
    ship: { collider: circle(9) },
    torch: { collider: circle(4, { sensor: true }) },
  })
  const [ship, torch] = [
    the(world, 'ship'),
    spawn(world, 'torch', { position: { x: 100, y: 100 } }),
  ]
  const counts = [
    () => {},
    () => attach(world, torch, ship),
    () => set(world, torch, ChildOf, null),
  ].map((act) => {
    act()
    run(world, 0.1)
    return touches(world, ship).length
  })
  expect(counts).toEqual([1, 0, 1])
})

test('a whole family outlives a level for as long as its root is kept', () => {
  const world = worldWith({ ship: { children: ['gun'] }, gun: { children: ['sight'] }, sight: {} })
  set(world, the(world, 'ship'), Keep, true)
  goToLevel(world, 1)
  step(world)
  expect(findAll(world, 'sight')).toHaveLength(1)
  set(world, the(world, 'gun'), ChildOf, null)
  goToLevel(world, 1)
  step(world)
  expect(['ship', 'gun', 'sight'].map((name) => findAll(world, name).length)).toEqual([1, 0, 0])
})

test('a crate rests on the child of a body that sleeps', () => {
  const world = worldWith(
    {
      ship: {
        collider: box(20, 20),
        body: {},
        edges: 'stop',
        children: [{ prefab: 'plank', x: 50 }],
      },
      plank: { collider: box(40, 4) },
      crate: { collider: box(10, 10), body: {} },
    },
    {
      gravity: { y: 900 },
      levels: [
        {
          place: [
            { prefab: 'ship', x: 100, y: 590 },
            { prefab: 'crate', x: 150, y: 570 },
          ],
        },
      ],
    },
  )
  run(world, 3)
  expect([placeOf(world, 'crate'), get(world, the(world, 'crate'), Velocity)]).toEqual([
    near(150, 583),
    near(0, 0),
  ])
})

test('a crowd of bodies that each carry a solid gains no speed from that', () => {
  const world = worldWith({
    ship: {},
    knight: { collider: circle(8), body: {}, children: [{ prefab: 'plank', x: 12, turns: true }] },
    plank: { collider: box(4, 24) },
  })
  const knights = Array.from({ length: 30 }, (_, i) => {
    const [x, y] = polar(30 + 4 * i, 2.4 * i)
    return spawn(world, 'knight', { position: { x, y }, velocity: { x: -x / 3, y: -y / 3 } })
  })
  const touched = only(run(world, 5), Touched)
  expect(touched.some(({ prefabB }) => prefabB === 'plank')).toBe(true)
  expect(Math.max(...knights.map((each) => speedOf(world, each)))).toBeLessThan(60)
})

test('what cannot work is refused, with the cause', () => {
  const ship = { ship: {}, gun: {} }
  expect(() => worldWith({ ...ship, a: { children: ['b'] }, b: { children: ['a', 'a'] } })).toThrow(
    'prefabs.a.children: it is among its own children',
  )
  expect(() => worldWith({ ...ship, a: { children: ['b'] }, b: { body: {} } })).toThrow(
    'the child "b" has a body',
  )
  expect(() =>
    worldWith({ ...ship, a: { children: [{ prefab: 'gun', leash: 9, spin: 1 }] } }),
  ).toThrow('cannot spin')
  expect(() => worldWith({ ship: { children: ['gum'] }, gun: {} })).toThrow(
    'prefabs.ship.children[0]',
  )
  const world = worldWith({ ship: { children: ['gun'] }, gun: {} })
  const [parent, child] = [the(world, 'ship'), the(world, 'gun')]
  expect(() => attach(world, parent, child)).toThrow('one of its own children')
  set(world, parent, ChildOf, child)
  expect(() => step(world)).toThrow('attached in a circle')
})
