// The outside of a replay file: a 20-byte header, then deflated JSON. docs/replays.md describes it.
import { deflateSync, strFromU8, strToU8 } from 'fflate'
import { digest } from '../math/hash.ts'
import { INPUT_SIZE } from '../systems/input/input.ts'
import { inflate } from './inflate.ts'
import { MAX_REPLAY_TICKS } from './replay.ts'

const MAGIC = 0x4c50524f
const FORMAT = 2
const [MAGIC_AT, FORMAT_AT, SIZE_AT, UNPACKED_AT, CHECKSUM_AT] = [0, 1, 2, 3, 4]
const HEADER_SIZE = 20

/** The most bytes that a replay takes, packed or unpacked. */
export const MAX_REPLAY_BYTES: number = 16 * 1024 * 1024

export const TOO_LONG = 'is longer than the limit of two hours'
const TOO_LARGE = 'is larger than the limit of 16 MiB'

/** Besides its input, a replay holds at most this many texts, lists and objects. */
const MOST_PARTS = 100_000
const MOST_VALUES = (INPUT_SIZE + 1) * MAX_REPLAY_TICKS + MOST_PARTS

export function refuse(problem: string): never {
  throw new Error(`The replay ${problem}.`)
}

function checksum(packed: Uint8Array, ...sizes: number[]): number {
  return digest(Int32Array.of(...digest(new Int32Array(packed)), ...sizes))[1]
}

/** Parsed JSON takes many times the memory of its text, so its punctuation is counted first. */
function checkExtent(text: Uint8Array): void {
  if (text.length > MAX_REPLAY_BYTES) refuse(TOO_LARGE)
  const counts = new Uint32Array(256)
  for (let i = 0; i < text.length; i++) counts[text[i]]++
  const count = (mark: string): number => counts[mark.charCodeAt(0)]
  if (count(',') > MOST_VALUES) refuse(`${TOO_LONG} of changing input`)
  if (count('[') + count('{') + count('"') / 2 > MOST_PARTS) {
    refuse('is past the limit of 100,000 texts, lists and objects')
  }
}

/** Plain data as the bytes of a file in the present format. */
export function seal(content: object): Uint8Array {
  const text = strToU8(JSON.stringify(content))
  checkExtent(text)
  const packed = deflateSync(text, { level: 9 })
  const bytes = new Uint8Array(HEADER_SIZE + packed.length)
  new Uint32Array(bytes.buffer, 0, HEADER_SIZE / 4).set([
    MAGIC,
    FORMAT,
    bytes.length,
    text.length,
    checksum(packed, bytes.length, text.length),
  ])
  bytes.set(packed, HEADER_SIZE)
  return bytes
}

function readHeader(bytes: Uint8Array): Uint32Array {
  if (bytes.length > MAX_REPLAY_BYTES) refuse(TOO_LARGE)
  if (bytes.length < HEADER_SIZE) refuse(`is cut short: it has only ${bytes.length} bytes`)
  const header = new Uint32Array(new Uint8Array(bytes.subarray(0, HEADER_SIZE)).buffer)
  if (header[MAGIC_AT] !== MAGIC) refuse('is damaged, or is not a replay')
  if (header[FORMAT_AT] < 1 || header[FORMAT_AT] > FORMAT)
    refuse(`is damaged, or is from a newer version (format ${header[FORMAT_AT]})`)
  if (header[UNPACKED_AT] > MAX_REPLAY_BYTES) refuse(`${TOO_LARGE} when unpacked`)
  if (bytes.length < header[SIZE_AT])
    refuse(`is cut short: it has ${bytes.length} of ${header[SIZE_AT]} bytes`)
  const expected = checksum(bytes.subarray(HEADER_SIZE), header[SIZE_AT], header[UNPACKED_AT])
  if (expected !== header[CHECKSUM_AT]) refuse('is damaged: its checksum does not match')
  return header
}

function unpacking<Result>(work: () => Result): Result {
  try {
    return work()
  } catch {
    refuse('is damaged: it cannot be unpacked')
  }
}

/** A file's format, and its content, which is still to be checked. */
export function unseal(bytes: Uint8Array): { format: number; content: unknown } {
  const header = readHeader(bytes)
  const text = unpacking(() => inflate(bytes.subarray(HEADER_SIZE), header[UNPACKED_AT]))
  if ('problem' in text) refuse(text.problem)
  checkExtent(text)
  return { format: header[FORMAT_AT], content: unpacking(() => JSON.parse(strFromU8(text))) }
}
