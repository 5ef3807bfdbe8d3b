import { expect, test } from 'vitest'
import { shortfallsOfTrips } from './travel.fixture.ts'

test('by cord, the bot reaches a third map on at least 70 of 100 seeds, its first wormhole mostly after 60 to 90 s', () => {
  expect(shortfallsOfTrips('cord')).toEqual([])
}, 400_000)
