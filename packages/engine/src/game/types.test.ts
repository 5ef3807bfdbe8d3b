// Compiles small programs against the engine and reads the errors as their author would.
import { expect, test } from 'vitest'
import { compileBeside } from '../testing/compiler.fixture.ts'

const SOUND = `
import { defineAction, defineComponent, defineEffect, defineGame, field } from '../index.ts'
import { dashing } from '../mechanics.ts'
const Fuel = defineComponent('fuel', { litres: field.float(9) })
const Honk = defineEffect('honk', { times: field.int(1) }, { run: (_world, { times }) => times })
export const game = defineGame({
  id: 'typed',
  arena: { width: 9, height: 9 },
  mechanics: [dashing],
  components: [Fuel],
  effects: [Honk],
  actions: [defineAction('boost')],
  layers: ['walls'],
  statuses: { dizzy: { duration: 1, affects: 'hazard', multiply: { pace: 0.5 } } },
  prefabs: {
    rocket: { collider: { shape: 'circle', radius: 3, blocks: ['walls'] }, fuel: { litres: 1 }, edges: 'bounce' },
    comet: { tags: ['hazard'], dash: { action: 'boost', speed: 9 } },
    shard: { extends: 'comet', tags: ['small'] },
  },
  levels: [{ place: [{ prefab: 'rocket', x: 1 }], spawners: [{ prefab: 'shard', every: [1, 2] }] }],
  rules: [
    { on: { touch: ['rocket', 'small'] }, do: [{ despawn: 'rocket' }, { apply: 'dizzy' }, { honk: { times: 2 } }] },
    { on: { press: 'boost' }, do: [{ score: 1 }] },
  ],
})`

const TYPOS = [
  ["prefab: 'rocket'", "prefab: 'rockett'", 'rockett', 'rocket'],
  ["prefab: 'shard'", "prefab: 'shart'", 'shart', 'shard'],
  ["extends: 'comet'", "extends: 'comett'", 'comett', 'comet'],
  ["despawn: 'rocket'", "despawn: 'rockett'", 'rockett', 'rocket'],
  ["'rocket', 'small'", "'rocket', 'smal'", 'smal', 'small'],
  ['collider:', 'colider:', 'colider', 'collider'],
  ['radius:', 'radios:', 'radios', 'radius'],
  ['fuel: { litres', 'fuel: { liters', 'liters', 'litres'],
  ["edges: 'bounce'", "edges: 'bounc'", 'bounc', 'bounce'],
  ["press: 'boost'", "press: 'boosst'", 'boosst', 'boost'],
  ["action: 'boost'", "action: 'boosst'", 'boosst', 'boost'],
  ["blocks: ['walls']", "blocks: ['wallls']", 'wallls', 'walls'],
  ["apply: 'dizzy'", "apply: 'dizy'", 'dizy', 'dizzy'],
  ['{ honk:', '{ honkk:', 'honkk', 'honk'],
  ['rules:', 'rulez:', 'rulez', 'rules'],
]

const sources = [SOUND, ...TYPOS.map(([right, wrong]) => SOUND.replace(right, wrong))]
const errorsIn = compileBeside(import.meta.url, sources)

test('a sound definition compiles', () => {
  expect(errorsIn(0)).toEqual([])
})

test.each(TYPOS.map((typo, i) => [typo[1], typo[2], typo[3], i + 1]))(
  '%s is one short error, on its line, that offers the right name',
  (code, wrong, right, index) => {
    const errors = errorsIn(index)
    expect(errors).toHaveLength(1)
    expect(errors[0].line).toContain(code)
    expect(errors[0].text).toMatch(new RegExp(`${wrong}.*Did you mean.*${right}`, 's'))
    expect(errors[0].text.length).toBeLessThan(600)
  },
)
