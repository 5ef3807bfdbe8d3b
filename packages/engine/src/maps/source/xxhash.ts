// XXH64, which zstd's checksum is the low half of. The libraries for it need WebAssembly, which a
// strict Content-Security-Policy forbids, or are no longer kept.

const P1 = 0x9e3779b185ebca87n
const P2 = 0xc2b2ae3d27d4eb4fn
const P3 = 0x165667b19e3779f9n
const P4 = 0x85ebca77c2b2ae63n
const P5 = 0x27d4eb2f165667c5n

/** The bytes that the four lanes take at a time. */
const STRIPE = 32

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value)
const rotate = (value: bigint, bits: bigint): bigint =>
  wrap(value << bits) | (value >> (64n - bits))
const round = (lane: bigint, word: bigint): bigint => wrap(rotate(wrap(lane + word * P2), 31n) * P1)

function hashStripes(view: DataView, end: number): bigint {
  const lanes = [wrap(P1 + P2), P2, 0n, wrap(-P1)]
  for (let at = 0; at < end; at += 8) {
    const lane = (at / 8) % 4
    lanes[lane] = round(lanes[lane], view.getBigUint64(at, true))
  }
  const sum = [1n, 7n, 12n, 18n].reduce((total, bits, i) => total + rotate(lanes[i], bits), 0n)
  return lanes.reduce((hash, lane) => wrap((hash ^ round(0n, lane)) * P1 + P4), wrap(sum))
}

/** With a seed of 0. */
export function xxh64(bytes: Uint8Array): bigint {
  const { length } = bytes
  const view = new DataView(bytes.buffer, bytes.byteOffset, length)
  let at = length - (length % STRIPE)
  let hash = wrap((at > 0 ? hashStripes(view, at) : P5) + BigInt(length))
  for (; at + 8 <= length; at += 8)
    hash = wrap(rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * P1 + P4)
  for (; at + 4 <= length; at += 4)
    hash = wrap(rotate(hash ^ wrap(BigInt(view.getUint32(at, true)) * P1), 23n) * P2 + P3)
  for (; at < length; at++) hash = wrap(rotate(hash ^ wrap(BigInt(bytes[at]) * P5), 11n) * P1)
  hash = wrap((hash ^ (hash >> 33n)) * P2)
  hash = wrap((hash ^ (hash >> 29n)) * P3)
  return hash ^ (hash >> 32n)
}
