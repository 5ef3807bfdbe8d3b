// Gives the replay reader files that have a valid checksum and wild contents. It is run in a process
// with little memory, and prints how many files opened and how many were refused.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { defineGame, defineOptions, field } from '@orrery/engine'
import { createTape, decodeReplay, encodeReplay, verifyReplay } from '@orrery/engine/replay'
import fc from 'fast-check'
import { digest } from '../packages/engine/src/math/hash.ts'

const game = defineGame({
  id: 'fuzz',
  arena: { width: 99, height: 99 },
  resources: [defineOptions({ walls: field.list(field.int()) })],
  levels: [{ place: [{ control: { speed: 99 } }] }],
})
const tape = createTape(game)
for (const held of [['left'], [], ['up']]) tape.record({ held })
const sound = JSON.parse(inflateRawSync(encodeReplay(tape.toReplay()).subarray(20)))

function fileOf(packed, unpackedSize, format = 1) {
  const size = 20 + packed.length
  const checksum = digest(Int32Array.of(...digest(new Int32Array(packed)), size, unpackedSize))[1]
  const header = Uint32Array.of(0x4c50524f, format, size, unpackedSize, checksum)
  return Buffer.concat([new Uint8Array(header.buffer), packed])
}

/** The sound replay, with some JSON in place of the value at a path. */
function fileWith(path, json, format = 1) {
  const copy = structuredClone(sound)
  path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = 'HERE'
  const text = Buffer.from(JSON.stringify(copy).replace('"HERE"', () => json))
  return fileOf(deflateRawSync(text, { level: 1 }), text.length, format)
}

const counts = { opened: 0, refused: 0 }

function tryFile(bytes) {
  try {
    const { summary } = verifyReplay(game, decodeReplay(bytes))
    if (summary.length > 20_000 || /call stack/.test(summary))
      throw new Error(summary.slice(0, 500))
    counts.opened++
  } catch (error) {
    if (!/^The replay .{1,300}$/.test(error.message)) throw error
    counts.refused++
  }
}

const PATHS = [
  ...Object.keys(sound).map((key) => [key]),
  ...Object.keys(sound.result).map((key) => ['result', key]),
  ...sound.columns.flatMap((_, i) => [
    ['columns', i],
    ['columns', i, 0],
  ]),
  ['repeats', 0],
  ['options', 'walls'],
  ['options', 'other'],
]

const floods = fc
  .tuple(
    fc.constantFrom('0', '-1', '0.5', '""', 'null', '[]', '{}'),
    fc.constantFrom(9e4, 5e5, 3e6, 5e6),
  )
  .map(([item, count]) => `[${`${item},`.repeat(count)}${item}]`)
const nests = fc.constantFrom(9e4, 7e6).map((depth) => '['.repeat(depth) + ']'.repeat(depth))
const longTexts = fc.constant(`"${'x'.repeat(1e7)}"`)

for (const [values, numRuns] of [
  [fc.json({ maxDepth: 3 }), 1500],
  [fc.oneof(floods, floods, nests, longTexts), 60],
]) {
  fc.assert(
    fc.property(fc.constantFrom(...PATHS), values, fc.constantFrom(1, 2), (path, json, format) =>
      tryFile(fileWith(path, json, format)),
    ),
    { seed: 1, numRuns, endOnFailure: true },
  )
}
tryFile(fileWith(['options', 'walls'], `[${'0.5,'.repeat(3e6)}0]`))
tryFile(fileWith(['game'], `"${'x'.repeat(1e7)}"`))
tryFile(fileWith(['result', 'reason'], `"${'x'.repeat(1e7)}"`))

// Sixteen gigabytes of zeros, in a file that claims to hold a kilobyte.
const zeros = deflateRawSync(Buffer.alloc(2 ** 24), { finishFlush: 2 })
tryFile(fileOf(Buffer.concat(Array(1000).fill(zeros)), 1024))

console.log(JSON.stringify(counts))
