import { expect, test } from 'vitest'
import { hundredTrips } from './travel.fixture.ts'

test('by lines, the bot reaches a third map on at least 70 of 100 seeds, its first wormhole mostly after 60 to 90 s', () => {
  const { arrived, firstWormhole } = hundredTrips('lines')
  expect(arrived).toBeGreaterThanOrEqual(70)
  expect(Math.abs(firstWormhole - 75)).toBeLessThanOrEqual(15)
}, 400_000)
