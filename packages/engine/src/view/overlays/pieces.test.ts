import { expect, test } from 'vitest'
import { piecesOf } from './pieces.ts'

test.each([
  ['HP 37/90', ['HP ', '3', '7', '/', '9', '0']],
  ['<b>क्षत्रिय</b> १२', ['<b>क्षत्रिय</b> ', '१', '२']],
  ['1️⃣ 👨‍👩‍👧', ['1️⃣ 👨‍👩‍👧']],
  ['المستوى 12.5 من 30!', ['!', '3', '0', ' من ', '1', '2', '.', '5', 'المستوى ']],
  ['שלב Boss 12', ['שלב Boss 12']],
  ['', []],
])('%s is cut only where that changes nothing', (line, pieces) => {
  expect(piecesOf(line).map((piece) => piece.replace(/[\u200f\u2068\u2069]/g, ''))).toEqual(pieces)
})
