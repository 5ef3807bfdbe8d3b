import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import {
  applyEdits,
  dropZeroOffsets,
  firstMembers,
  inlineConstants,
} from '../packages/engine/build/inline-constants.ts'
import { parse } from '../packages/engine/build/private-names.ts'

const TIME = 'const RATE = 60; export const TICK = 1 / RATE; export const NAME = "a"'
const IMPORT = "import { NAME, TICK } from './time.ts';"

/** What becomes of a file's last line, without the comments that name the constants. */
function lastLineOf(text) {
  const sources = [parse(resolve('a.ts'), text), parse(resolve('time.ts'), TIME)]
  const edited = applyEdits(sources[0], inlineConstants(sources[0], sources))
  return edited
    .split('\n')
    .at(-1)
    .replaceAll(/\/\*.*?\*\/ /g, '')
}

test.each([
  ['of its own', 'const GAP = 2\nf(GAP)', 'f((2))'],
  ['that it imports', `${IMPORT}\nf(1 / TICK)`, 'f(1 / ((1 / 60)))'],
  ['made of others', `${IMPORT}const GAP = 2 * (TICK + 1)\nGAP`, '((2 * ((1 / 60) + 1)))'],
])('a file gets the value of a constant %s', (_, text, expected) => {
  expect(lastLineOf(text)).toBe(expected)
})

test.each([
  ['is no number', `${IMPORT}\nf(NAME)`],
  ['comes of a call', 'const GAP = 2 * f()\nf(GAP)'],
  ['may change', 'let GAP = 2\nf(GAP)'],
  ['is a key', 'const GAP = 2\nf(a.GAP, { GAP: 1 }, { GAP })'],
  ['is exported', 'const GAP = 2\nexport { GAP, GAP as WIDTH }'],
  ['is a type', 'const GAP = 2\nlet a: typeof GAP'],
  ['is also a parameter', 'const GAP = 2\nf((GAP) => GAP)'],
  ['is also a local', 'const GAP = 2\nfunction f() { const GAP = 3; return GAP }'],
  ["is another file's, under a new name", "import { NAME as TICK } from './time.ts'\nf(TICK)"],
])('a name is left if it %s', (_, text) => {
  expect(lastLineOf(text)).toBe(text.split('\n').at(-1))
})

test.each([
  ['a[i + Of.First]', 'a[i]'],
  ['a[i + Of.Second]', 'a[i + Of.Second]'],
  ['a[i * Of.First]', 'a[i * Of.First]'],
  ['a[i + Flag.First]', 'a[i + Flag.First]'],
  ['f(text + Of.First)', 'f(text + Of.First)'],
])('without offsets of zero, %s is %s', (text, expected) => {
  const enums = parse(resolve('enums.ts'), 'enum Of { First, Second } enum Flag { First = 1 }')
  const source = parse(resolve('a.ts'), text)
  expect(applyEdits(source, dropZeroOffsets(source, firstMembers([enums])))).toBe(expected)
})
