import {
  applyStatus,
  clearStatus,
  Position,
  restore,
  set,
  snapshot,
  status,
  step,
} from '@orrery/engine'
import { expect, test } from 'vitest'
import { createBot } from '../bot.ts'
import { emptySpace, put, seeds, start } from '../space.fixture.ts'
import { grant, POWERS } from '../systems/powers.ts'
import { hint } from './hints.ts'
import { POWER_NAMES } from './words.ts'

const still = () => ({ pointer: { x: 641, y: 360 } })

/** Plays on, and lists each stretch for which the banner shows one text. */
function banners(world, seconds, player = still) {
  const stretches = []
  for (let i = 0; i < seconds * 60 && status(world).outcome === 'playing'; i++) {
    const text = hint(world, 'keyboard')
    if (stretches.length === 0 || stretches.at(-1).text !== text)
      stretches.push({ text, seconds: 0 })
    stretches.at(-1).seconds += 1 / 60
    step(world, player(world))
  }
  return stretches.filter(({ text }) => text)
}

const textsOf = (world, seconds) => banners(world, seconds).map(({ text }) => text)

/** An empty map, once its two opening hints are over. */
function afterOpening() {
  const world = emptySpace()
  expect(textsOf(world, 10)).toHaveLength(2)
  return world
}

test.each(['cord', 'lines'])('by %s, every hint is short and stays long enough to read', (mode) => {
  for (const seed of seeds(2)) {
    const shown = banners(start(mode, { seed }), 70, createBot(seed))
    expect(shown[1].text).toBe('Gather the apples, and keep off the red edge.')
    const isFire = (stretch) => stretch?.text.startsWith('On fire')
    const whole = shown.slice(0, -1).filter((each, i) => !isFire(each) && !isFire(shown[i + 1]))
    expect(whole.length).toBeGreaterThan(4)
    for (const { text, seconds } of whole) {
      expect(seconds, text).toBeGreaterThan(Math.max(2, text.length / 15))
      expect(text.length, text).toBeLessThanOrEqual(70)
    }
  }
})

test.each(POWERS)('%s is explained when it is first won, and not again', (power) => {
  const world = afterOpening()
  const isAboutIt = (text) => text.startsWith(`${POWER_NAMES[power]}: `)
  grant(world, power)
  const [first] = textsOf(world, 12)
  expect([isAboutIt(first), first.length <= 70], first).toEqual([true, true])
  grant(world, power)
  expect(textsOf(world, 12).filter(isAboutIt)).toEqual([])
})

test.each([
  ['attractor', 'An attractor pulls'],
  ['container', 'Containers bounce'],
])('the first %s is explained once it is on the field', (prefab, words) => {
  const world = afterOpening()
  const thing = put(world, prefab, -690, 0, { edges: null })
  expect(textsOf(world, 1)).toEqual([])
  set(world, thing, Position, { x: 100, y: 100 })
  expect(textsOf(world, 8)).toEqual([expect.stringContaining(words)])
})

test('a hint that a fire cuts short is given again, and a new run starts afresh', () => {
  for (const world of [emptySpace(), emptySpace()]) {
    const first = hint(world, 'touch')
    applyStatus(world, 'burning')
    expect(hint(world, 'touch')).toBe('On fire! Find a wrench: 12')
    clearStatus(world, 'burning')
    expect([first, hint(world, 'touch')]).toEqual(Array(2).fill('Drag a finger: the orb follows.'))
  }
})

test('a run that is wound back shows the hints of that time again', () => {
  const world = emptySpace()
  banners(world, 1)
  const early = snapshot(world)
  const first = banners(world, 6)
  expect(first).toHaveLength(2)
  restore(world, early)
  expect(banners(world, 6)).toEqual(first)
})

test.each([
  ['cord', 'Ring leads the orb. Star drags'],
  ['lines', 'Star leads the orb. Ring drags'],
])('two are told their roles when the first steers by %s, until both have moved', (mode, words) => {
  const world = emptySpace(mode, 1, 2)
  expect(textsOf(world, 8)).toEqual([expect.stringContaining(words)])
  const shown = banners(world, 3, () => [still(), still()])
  expect(shown.at(-1).text).toContain('Lines turn rocks')
})

test('one whose partner leaves is told how to steer alone', () => {
  const world = emptySpace('cord', 1, 2)
  step(world, { quit: true })
  expect(hint(world, 'touch')).toBe("Draw a line across the orb's path.")
})
