import { expect, test } from 'vitest'
import { shortfallsOfTrips } from './travel.fixture.ts'

test('by lines, the bot reaches a third map on at least 70 of 100 seeds, its first wormhole mostly after 60 to 90 s', () => {
  expect(shortfallsOfTrips('lines')).toEqual([])
}, 400_000)
