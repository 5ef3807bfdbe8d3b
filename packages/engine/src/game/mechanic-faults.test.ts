import {
  defineCache,
  defineMechanic,
  defineSection,
  defineTrigger,
  field,
  loadGame,
  status,
  step,
} from '@orrery/engine'
import { expect, test } from 'vitest'
import { arena } from '../testing/scenes.fixture.ts'

const load = (parts, more) =>
  loadGame({
    id: 'test',
    arena: { width: 9, height: 9 },
    mechanics: [defineMechanic(parts)],
    ...more,
  })

test.each([
  [{ system: {} }, 'mechanics[0].system: unknown field. Did you mean "systems"?'],
  [{ systems: { update: [() => {}] } }, 'mechanics[0].systems.update: unknown field'],
  [{ systems: { react: [undefined] } }, 'mechanics[0].systems.react[0]: expected a system'],
  [{ requires: [undefined] }, 'mechanics[0].requires[0]: expected a mechanic'],
  [{ requires: ['chasing'] }, 'mechanics[0].requires[0]: expected a mechanic'],
  [{ requires: [defineMechanic({ enterlevel() {} })] }, 'requires[0].enterlevel: unknown field'],
  [{ before: 'movement' }, 'has a fault:\n  mechanics[0].before: expected a list'],
  [{ state: [defineCache(() => 0)] }, 'mechanics[0].state[0]: expected a resource'],
])('a malformed mechanic is refused by path: %j', (parts, fault) => {
  expect(() => load(parts)).toThrow(fault)
})

test('no mechanic can change the order of the built-in ones', () => {
  expect(() => load({ name: 'mine', before: ['movement'], after: ['collision'] })).toThrow(
    'movement after mine after collision',
  )
})

test('a trigger cannot wait for an event that the game does not list', () => {
  const Rang = defineTrigger('rang', field.int(), { awaits: () => ({ event: 'bell', about: [] }) })
  expect(() => load({ triggers: [Rang] }, { rules: [{ on: { rang: 1 }, do: [] }] })).toThrow(
    'rules[0].on.rang: it waits for "bell", which is not listed under events',
  )
})

test('a required section must be given', () => {
  const Par = defineSection('par', { scope: 'level', field: () => field.required(field.float()) })
  expect(() => load({ sections: [Par] }, { levels: [{ par: 1 }, {}] })).toThrow('levels[1].par')
})

test('a trigger or an effect that is undefined counts as left out', () => {
  const start = (rule) => arena(9, 9, { rules: [rule] })
  expect(() => start({ on: { time: undefined }, do: [] })).toThrow('one trigger, got 0')
  expect(() => start({ on: { time: 0 }, do: [{ score: undefined }] })).toThrow('one effect, got 0')
  const world = start({ on: { every: undefined, time: 0 }, do: [{ score: 1 }] })
  step(world)
  expect(status(world).score).toBe(1)
})
