import { digest, digestText, scramble } from '../math/hash.ts'
import { quote } from '../schema/faults.ts'
import type { Writer } from './bytes.ts'
import { defineCache, stateOf } from './private-state.ts'
import { loadEvents, saveEvents } from './saved-events.ts'
import { loadState, saveState } from './state.ts'
import type { World } from './world.ts'

// A snapshot starts with 32-bit words: these, in this order. The checksum covers all after it.
const [MAGIC_AT, SIZE_AT, CHECKSUM_AT, VERSION_AT, GAME_AT, LAYOUT_AT] = [0, 1, 2, 3, 4, 5]
const HEADER_SIZE = 24
const MAGIC = 0x5952524f
const VERSION = 1

const Scratch = defineCache<Writer>(() => ({ numbers: new Float64Array(512), size: 0 }))

const GameDigest = /* @__PURE__ */ defineCache((world) => digestText(world.blueprint.id))

/** The state after an empty header, in a buffer that the next call overwrites. */
function write(world: World, purpose: 'snapshot' | 'hash'): Uint8Array {
  const writer = stateOf(world, Scratch)
  writer.size = HEADER_SIZE
  saveState(world, writer, purpose === 'snapshot')
  // An event counts toward the hash only by what it goes on to change.
  if (purpose === 'snapshot') saveEvents(world, writer)
  return new Uint8Array(writer.numbers.buffer, 0, writer.size)
}

function read(world: World, { buffer, length }: Uint8Array): void {
  const reader = { numbers: new Float64Array(buffer, 0, length / 8), offset: HEADER_SIZE }
  loadState(world, reader)
  loadEvents(world, reader)
}

/** A running sum, and a twist of it that depends on order. It is three times as quick as `digest`, which rollback feels. */
function checksum(bytes: Uint8Array): number {
  const words = new Int32Array(bytes.buffer, 0, bytes.length / 4)
  let sum = 0
  let twist = 0
  for (let i = VERSION_AT; i < words.length; i++) {
    sum = (sum + words[i]) | 0
    twist = (((twist << 5) | (twist >>> 27)) + sum) | 0
  }
  return scramble(scramble(sum) ^ twist)
}

/** The world's whole state, marked with a digest of its game. */
export function takeSnapshot(world: World, layout: number): Uint8Array {
  const bytes = write(world, 'snapshot').slice()
  const header = new Uint32Array(bytes.buffer, 0, HEADER_SIZE / 4)
  header[MAGIC_AT] = MAGIC
  header[SIZE_AT] = bytes.length
  header[VERSION_AT] = VERSION
  header[GAME_AT] = stateOf(world, GameDigest)
  header[LAYOUT_AT] = layout
  header[CHECKSUM_AT] = checksum(bytes)
  return bytes
}

function findProblem(world: World, bytes: Uint8Array, layout: number): string | undefined {
  if (bytes.length < HEADER_SIZE) return `is cut short: it has only ${bytes.length} bytes`
  const header = new Uint32Array(bytes.buffer, 0, HEADER_SIZE / 4)
  const { id } = world.blueprint
  if (header[MAGIC_AT] !== MAGIC) return 'is damaged, or is not a snapshot'
  const intact = bytes.length % 8 === 0 && header[CHECKSUM_AT] === checksum(bytes)
  if (!intact && bytes.length < header[SIZE_AT]) {
    return `is cut short: it has ${bytes.length} of ${header[SIZE_AT]} bytes`
  }
  if (!intact || bytes.length !== header[SIZE_AT]) return 'is damaged: its checksum does not match'
  if (header[VERSION_AT] !== VERSION) return `has format ${header[VERSION_AT]}, not ${VERSION}`
  if (header[GAME_AT] !== stateOf(world, GameDigest)) return `is of another game than "${id}"`
  if (header[LAYOUT_AT] !== layout) return `is of another game: "${id}" with other data`
  return undefined
}

/** Reads back what `takeSnapshot` wrote, if it is whole and has the same digest. */
export function loadSnapshot(world: World, bytes: Uint8Array, layout: number): void {
  if (!ArrayBuffer.isView(bytes)) throw new Error(`Expected a snapshot, got ${quote(bytes)}.`)
  // Typed arrays must start on a boundary, which a slice of a larger buffer may not.
  const aligned = bytes.byteOffset === 0 ? bytes : new Uint8Array(bytes)
  const problem = findProblem(world, aligned, layout)
  if (problem) throw new Error(`The snapshot ${problem}.`)
  read(world, aligned)
}

/** Puts one world in the state of another of the same game. */
export function copyState(from: World, to: World): void {
  read(to, write(from, 'snapshot'))
}

/** Sixteen hex digits that stand for the world's state, apart from how things look. */
export function hash(world: World): string {
  const { buffer, length } = write(world, 'hash')
  return digest(new Int32Array(buffer, HEADER_SIZE, (length - HEADER_SIZE) / 4))
    .map((half) => half.toString(16).padStart(8, '0'))
    .join('')
}
