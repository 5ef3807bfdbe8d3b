import { Gunzip, gzipSync, Unzlib, zlibSync } from 'fflate'
import { Decompress } from 'fzstd'
import { xxh64 } from './xxhash.ts'

const STREAMS = { zlib: Unzlib, gzip: Gunzip, zstd: Decompress }

/** Deflate expands a thousandfold at most, so a slice of this size overshoots by a few megabytes. */
const SLICE = 4096

/** The window that zstd uses at its highest ordinary level, for data of unknown size. */
const USUAL_WINDOW = 8 << 20

/** The memory that a zstd frame asks for, which its decoder sets aside before it reads on. */
function windowOf(frame: Uint8Array): number {
  const flags = frame[4]
  if (!(flags & 0x20)) return (1024 + 128 * (frame[5] & 7)) * ((1 << (frame[5] >> 3)) >>> 0)
  const start = 5 + [0, 1, 2, 4][flags & 3]
  const contentSize = frame.subarray(start, start + (1 << (flags >> 6)))
  return contentSize.reduceRight((size, byte) => size * 256 + byte, 0)
}

/** The end of a stream: an Adler-32 for zlib, and for gzip a CRC-32 and the length. */
const TRAILERS = { zlib: { pack: zlibSync, length: 4 }, gzip: { pack: gzipSync, length: 8 } }

/** fflate writes checksums but reads none, so the bytes are stored again to learn theirs. */
function isDeflateIntact(
  packed: Uint8Array,
  bytes: Uint8Array,
  compression: keyof typeof TRAILERS,
): boolean {
  const { pack, length } = TRAILERS[compression]
  const [stated, found] = [packed, pack(bytes, { level: 0 })].map((each) => each.subarray(-length))
  return stated.join() === found.join()
}

/** A flag says whether a frame ends in a checksum, which fzstd passes over. */
function isZstdIntact(frame: Uint8Array, bytes: Uint8Array): boolean {
  if (!(frame[4] & 0x04)) return true
  const stated = frame.subarray(-4).reduceRight((sum, byte) => sum * 256 + byte, 0)
  return BigInt(stated) === BigInt.asUintN(32, xxh64(bytes))
}

/** Stops as soon as there are more than `size` bytes. */
export function unpack(
  packed: Uint8Array,
  compression: keyof typeof STREAMS,
  size: number,
): Uint8Array {
  const tooMuch = `it unpacks past its limit of ${size} bytes`
  if (compression === 'zstd' && windowOf(packed) > Math.max(2 * size, USUAL_WINDOW))
    throw new Error(tooMuch)
  const bytes = new Uint8Array(size)
  let filled = 0
  const stream = new STREAMS[compression]((chunk: Uint8Array) => {
    if (filled + chunk.length > size) throw new Error(tooMuch)
    bytes.set(chunk, filled)
    filled += chunk.length
  })
  for (let at = 0; at < packed.length; at += SLICE)
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length)
  const unpacked = bytes.subarray(0, filled)
  const isIntact =
    compression === 'zstd'
      ? isZstdIntact(packed, unpacked)
      : isDeflateIntact(packed, unpacked, compression)
  if (!isIntact) throw new Error('its checksum is wrong')
  return unpacked
}
