import {
  Despawned,
  defineRelation,
  dependantsOf,
  despawn,
  entityAt,
  events,
  get,
  goToLevel,
  has,
  hash,
  isAlive,
  loadGame,
  Not,
  Or,
  Position,
  query,
  restore,
  set,
  slotOf,
  snapshot,
  spawn,
  step,
} from '@orrery/engine'
import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { arena } from '../testing/scenes.fixture.ts'

const ChildOf = defineRelation('childOf', { removeWithTarget: true })
const Likes = defineRelation('likes')
const start = (more) => arena(9, 9, { components: [ChildOf, Likes], prefabs: { cat: {} }, ...more })

test('dependants go with their target, however deep, or else lose the relation', () => {
  const world = start()
  const root = spawn(world, {})
  const line = [root]
  for (let i = 0; i < 300; i++) line.push(spawn(world, { childOf: line.at(-1) }))
  const fan = spawn(world, { likes: line[7] })
  set(world, root, ChildOf, line.at(-1))
  step(world)
  despawn(world, root)
  expect(events(world, Despawned).map(({ entity }) => entity)).toEqual(line)
  expect([isAlive(world, fan), has(world, fan, Likes)]).toEqual([true, false])
})

test('a kept entity goes with a target that is not kept', () => {
  const world = start({ levels: [{}, {}] })
  const child = spawn(world, { keep: true, childOf: spawn(world, {}) })
  goToLevel(world, 1)
  step(world)
  expect(isAlive(world, child)).toBe(false)
})

test('a target must be alive, so a definition cannot give one', () => {
  const world = start()
  const [cat, gone] = [spawn(world, 'cat'), spawn(world, 'cat')]
  despawn(world, gone)
  const before = hash(world)
  expect(() => set(world, cat, Likes, gone)).toThrow(
    /target of likes, entity \d+ \("cat"\), is not alive/,
  )
  expect(() => spawn(world, 'cat', { childOf: gone })).toThrow('is not alive')
  expect(hash(world)).toBe(before)
  const definition = { id: 'x', arena: { width: 9, height: 9 }, components: [Likes] }
  expect(() => loadGame({ ...definition, prefabs: { cat: { likes: cat } } })).toThrow(
    'prefabs.cat.likes',
  )
})

test('the columns, dependantsOf and bitECS agree through any changes and restores', () => {
  const changes = fc.tuple(fc.nat(9), fc.nat(), fc.nat(), fc.constantFrom(ChildOf, Likes))
  fc.assert(
    fc.property(fc.array(changes, { minLength: 80, maxLength: 120 }), (script) => {
      const world = start()
      let saved = snapshot(world)
      const living = () => Array.from(query(world, [Position]), (slot) => entityAt(world, slot))
      for (const [kind, i, j, relation] of script) {
        const all = living()
        const [one, other] = [all[i % all.length], all[j % all.length]]
        if (kind < 3 || !one) spawn(world, one ? { [relation.name]: one } : {})
        else if (kind < 6) set(world, one, relation, kind === 5 ? null : other)
        else if (kind === 6) despawn(world, one)
        else if (kind === 7) step(world)
        else if (kind === 8 && i % 8 === 0) bitecs.getAllEntities(world)
        else if (kind === 8) saved = snapshot(world)
        else restore(world, saved)
      }
      for (const relation of [ChildOf, Likes]) {
        for (const target of living()) {
          const expected = living().filter(
            (each) => has(world, each, relation) && get(world, each, relation).target === target,
          )
          const paired = bitecs.query(world, [relation.pair(slotOf(world, target))])
          expect(dependantsOf(world, target, relation)).toEqual(expected)
          expect(new Set(paired)).toEqual(new Set(expected.map((each) => slotOf(world, each))))
        }
        expect(new Set(bitecs.query(world, [relation.pair('*')]))).toEqual(
          new Set(query(world, [relation])),
        )
      }
    }),
    { numRuns: 40 },
  )
})

test("the engine's query says so when a term is no component", () => {
  for (const term of [Likes.pair('*'), Or(Not(Likes), ChildOf)]) {
    expect(() => query(start(), [term])).toThrow('A query takes components')
  }
})

test('a long chain adds no components to bitECS, whose every removal would visit them', () => {
  const componentsAfter = (length) => {
    const world = start()
    let last = spawn(world, {})
    for (let i = 0; i < length; i++) last = spawn(world, { childOf: last })
    return world.ecs[bitecs.$internal].componentCount
  }
  expect(componentsAfter(2000)).toBe(componentsAfter(2))
})
