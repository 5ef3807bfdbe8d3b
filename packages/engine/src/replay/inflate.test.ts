import { readFileSync } from 'node:fs'
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES } from '@orrery/engine/replay'
import { expect, test } from 'vitest'
import { digest } from '../math/hash.ts'

const released = readFileSync(new URL('format-1.replay', import.meta.url))
const replay = decodeReplay(released)
const text = inflateRawSync(released.subarray(20))

/** A file in format 1 with a valid checksum, whatever these parts hold. */
function fileOf(...parts) {
  const packed = Buffer.concat(parts)
  const sizes = [20 + packed.length, text.length]
  const checksum = digest(Int32Array.of(...digest(new Int32Array(packed)), ...sizes))[1]
  const header = Uint32Array.of(0x4c50524f, 1, ...sizes, checksum)
  return Buffer.concat([new Uint8Array(header.buffer), packed])
}

/** Eight of a block, which makes whole bytes. Its bits are given in the order that they are read. */
function eightOf(bits) {
  const bytes = bits.replaceAll(' ', '').repeat(8).match(/.{8}/g)
  return Buffer.from(bytes.map((byte) => Number.parseInt([...byte].reverse().join(''), 2)))
}

const EMPTY_BLOCKS = {
  stored: eightOf(`0 00 00000 ${'0'.repeat(16)} ${'1'.repeat(16)}`),
  fixed: eightOf('0 10 0000000'),
  // Its only codes are 15 bits long, so it asks for the largest tables that there are.
  dynamic: eightOf(
    `0 01 00000 00000 1111 000 000 100 ${'000'.repeat(15)} 100 11111111 11101011 0 0 ${'0'.repeat(15)}`,
  ),
}

test.each(Object.entries(EMPTY_BLOCKS))(
  'a replay opens after some empty %s blocks, and is refused after too many',
  (_kind, eight) => {
    const after = (blocks) => fileOf(...Array(blocks / 8).fill(eight), deflateRawSync(text))
    expect(decodeReplay(after(4000))).toEqual(replay)
    expect(() => decodeReplay(after(4200))).toThrow('past the limit of 4,096 deflate blocks')
  },
)

test('reading stops at the limit, and does not reach the damage beyond it', () => {
  const blocks = Array(2000).fill(EMPTY_BLOCKS.dynamic)
  expect(() => decodeReplay(fileOf(...blocks, Buffer.from([255])))).toThrow('deflate blocks')
})

test('megabytes after the last block are refused', () => {
  expect(() => decodeReplay(fileOf(deflateRawSync(text), Buffer.alloc(4e6)))).toThrow(
    'goes on after its end',
  )
})

test('a replay that is packed a byte to a block opens while it is within the limit', () => {
  const first = [...text.subarray(0, 200)].map((byte) =>
    deflateRawSync(Buffer.of(byte), { finishFlush: constants.Z_FULL_FLUSH }),
  )
  expect(decodeReplay(fileOf(...first, deflateRawSync(text.subarray(200))))).toEqual(replay)
})

test('the largest replay, of text that packs into the most blocks, opens', () => {
  const letters = Buffer.alloc(MAX_REPLAY_BYTES - 2 * text.length - 1000)
  let state = 1
  for (let i = 0; i < letters.length; i++) {
    state = (state * 48271) % 0x7fffffff
    letters[i] = 97 + (state % 26)
  }
  const note = letters.toString()
  const { options } = decodeReplay(encodeReplay({ ...replay, options: { note } }))
  expect(options.note === note).toBe(true)
})
