import { atan2, between, cos, createRandom, exp, pick, sin, wrap } from '@orrery/engine'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { real } from '../testing/scenes.fixture.ts'
import { ease } from './easing.ts'

test('sine and cosine agree with the platform to 14 places', () => {
  fc.assert(
    fc.property(real(-5000, 5000), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 14)
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 14)
    }),
  )
  expect([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI)]).toEqual([0, 1, 1, -1])
})

test('atan2 agrees with the platform all round', () => {
  fc.assert(
    fc.property(real(-900, 900), real(-900, 900), (y, x) => {
      expect(atan2(y, x)).toBeCloseTo(Math.atan2(y, x), 14)
    }),
  )
  expect([atan2(0, 0), atan2(0, -1), atan2(1, 0)]).toEqual([0, Math.PI, Math.PI / 2])
})

test('exp agrees with the platform', () => {
  fc.assert(fc.property(real(-40, 40), (x) => void expect(exp(x) / Math.exp(x)).toBeCloseTo(1, 12)))
  expect([exp(0), exp(-Infinity), exp(Infinity)]).toEqual([1, 0, Infinity])
})

test('a random stream is even, and each seed and branch has its own', () => {
  const random = createRandom(7)
  const counts = [0, 0, 0, 0]
  for (let i = 0; i < 40_000; i++) counts[pick(random, [0, 1, 2, 3])]++
  for (const count of counts) expect(Math.abs(count - 10_000)).toBeLessThan(300)
  const firsts = [[1], [2], [1, 0], [1, 1], [1, 0, 0], [2 ** 32 + 1], [-1]].map(([seed, ...rest]) =>
    between(createRandom(seed, ...rest), 0, 1),
  )
  expect(new Set(firsts).size).toBe(7)
})

test('easings go from 0 to 1, and wrap handles negatives', () => {
  for (const easing of Object.values(ease)) {
    expect(easing(0)).toBeCloseTo(0)
    expect(easing(1)).toBe(1)
  }
  expect([wrap(-5, 800), wrap(805, 800)]).toEqual([795, 5])
})
