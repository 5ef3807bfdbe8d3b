import {
  Body,
  Collider,
  despawn,
  entityAt,
  Heading,
  has,
  hash,
  Lifetime,
  Not,
  Or,
  Position,
  query,
  restore,
  set,
  snapshot,
  spawn,
  step,
} from '@orrery/engine'
import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { arena, circle } from '../testing/scenes.fixture.ts'

const VALUES = new Map([
  [Body, {}],
  [Collider, circle(1, { sensor: true })],
  [Heading, 1],
  [Lifetime, 99],
])

test('Not and Or give the matching slots in order, through any changes', () => {
  const QUERIES = [
    [[Not(Body)], (own) => !own(Body)],
    [[Heading, Not(Body, Collider)], (own) => own(Heading) && !own(Body) && !own(Collider)],
    [[Not(Body), Collider], (own) => !own(Body) && own(Collider)],
    [[bitecs.Or(Body, Heading)], (own) => own(Body) || own(Heading)],
    [
      [Or(Body, Heading), Or(Collider, Lifetime)],
      (own) => (own(Body) || own(Heading)) && (own(Collider) || own(Lifetime)),
    ],
  ]
  const changes = fc.tuple(fc.nat(9), fc.nat(), fc.constantFrom(...VALUES.keys()))
  fc.assert(
    fc.property(fc.array(changes, { minLength: 60, maxLength: 120 }), (script) => {
      const world = arena(9, 9)
      let saved = snapshot(world)
      for (const [kind, which, component] of script) {
        const all = query(world, [Position])
        const entity = entityAt(world, all[which % all.length])
        if (kind < 2 || all.length === 0) spawn(world, {})
        else if (kind < 7)
          set(
            world,
            entity,
            component,
            has(world, entity, component) ? null : VALUES.get(component),
          )
        else if (kind === 7) despawn(world, entity)
        else if (which % 3 === 0) restore(world, saved)
        else step(world)
        if (kind === 9) saved = snapshot(world)
        for (const [terms, matches] of QUERIES) {
          const expected = query(world, [Position]).filter((slot) =>
            matches((each) => has(world, entityAt(world, slot), each)),
          )
          expect(query(world, terms).join()).toBe(expected.join())
        }
      }
    }),
    { numRuns: 20 },
  )
})

describe("bitECS's own functions", () => {
  function scene() {
    const world = arena(99, 99)
    const gone = spawn(world, {})
    for (let i = 0; i < 3; i++) spawn(world, { body: {}, velocity: { x: i } })
    despawn(world, gone)
    step(world)
    return world
  }

  test('read a world', () => {
    const world = scene()
    const added = []
    bitecs.observe(world, bitecs.onAdd(Heading), (slot) => added.push(slot))
    set(world, entityAt(world, 3), Heading, 1)
    expect([...bitecs.query(world, [Body, bitecs.Not(Heading)])].sort()).toEqual([2, 4])
    expect([2, 3].map((slot) => bitecs.hasComponent(world, slot, Heading))).toEqual([false, true])
    expect([1, 2].map((slot) => bitecs.entityExists(world, slot))).toEqual([false, true])
    expect([bitecs.getAllEntities(world).length, added]).toEqual([3, [3]])
    expect(bitecs.getEntityComponents(world, 2)).toContain(Body)
  })

  test("cannot upset the engine's queries through a list of theirs", () => {
    const world = scene()
    query(world, [Body])
    bitecs.query(world, [Body]).reverse()
    bitecs.removeQuery(world, [Position])
    despawn(world, entityAt(world, 2))
    expect([[...query(world, [Body])], [...query(world, [Position])]]).toEqual([
      [3, 4],
      [3, 4],
    ])
  })

  test.each([
    ['addEntity', (world) => bitecs.addEntity(world), 'Use spawn'],
    ['addPrefab', (world) => bitecs.addPrefab(world), 'Use spawn'],
    ['removeEntity', (world) => bitecs.removeEntity(world, 2), 'Use despawn'],
    ['addComponent', (world) => bitecs.addComponent(world, 2, Heading), 'Use set'],
    [
      'a component of its own',
      (world) => bitecs.addComponent(world, 2, { x: [] }),
      'defineComponent',
    ],
    [
      'a relation of its own',
      (world) => bitecs.addComponent(world, 2, bitecs.createRelation()(3)),
      'defineRelation',
    ],
    ['removeComponent', (world) => bitecs.removeComponent(world, 2, Body), 'null to remove'],
    ['setComponent', (world) => bitecs.setComponent(world, 2, Body, { mass: 2 }), 'Use get, set'],
    ['getComponent', (world) => bitecs.getComponent(world, 2, Body), 'Use get, set'],
    ['resetWorld', (world) => bitecs.resetWorld(world), 'Use createWorld'],
  ])('refuse %s with the remedy, and change nothing', (_, call, remedy) => {
    const [world, untouched] = [scene(), scene()]
    // The first time there is a free slot to reuse, and the second time there is none.
    for (let round = 0; round < 2; round++) {
      expect(() => call(world)).toThrow(remedy)
      for (const each of [world, untouched]) {
        spawn(each, { body: {} })
        step(each)
      }
      expect(hash(world)).toBe(hash(untouched))
      expect([...bitecs.query(world, [Body])].sort()).toEqual([...query(untouched, [Body])])
    }
  })
})
