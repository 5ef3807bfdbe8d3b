import { expect, test } from 'vitest'
import { compareFinishes } from './race.ts'
import { raceVerdict } from './race-words.ts'

const TIME = { best: 'lowest', format: (seconds) => `${seconds} s` }
const won = (score, ticks = 60) => ({ score, won: true, ticks })
const lost = (score) => ({ score, won: false, ticks: 60 })

test.each([
  [TIME, won(12), won(14), 'You beat the ghost, 12 s to 14 s.'],
  [TIME, won(14), won(12), 'The ghost beat you, 12 s to 14 s.'],
  [TIME, lost(1), won(14), 'The ghost beat you by getting to the end.'],
  [TIME, lost(1), lost(2), 'Neither of you got to the end.'],
  [TIME, won(12, 30), won(12), 'You beat the ghost by 0.50 seconds.'],
  [{ label: 'Depth' }, lost(9), won(2), 'You beat the ghost, 9 to 2.'],
  [undefined, won(-9), won(-7), 'The ghost beat you by 2 points.'],
])('under the record %j, %j against %j is told as: %s', (record, own, ghost, words) => {
  expect(raceVerdict(record, compareFinishes(record, own, ghost), own, ghost)).toBe(words)
})
