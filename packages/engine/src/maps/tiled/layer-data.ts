// The global ids of a layer or a chunk, in any of Tiled's encodings.
import { Gunzip, Unzlib } from 'fflate'
import { Decompress } from 'fzstd'
import { quote } from '../../schema/faults.ts'
import { decodeBase64 } from '../source/host.ts'
import { fail, type Place, reasonOf } from '../source/refusal.ts'
import type { LayerData } from './format.ts'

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

/** Stops as soon as there are more than `size` bytes. */
function unpack(packed: Uint8Array, compression: keyof typeof STREAMS, size: number): Uint8Array {
  const tooMuch = `it unpacks past its limit of ${size} bytes, which is 4 for each cell`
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
  return bytes.subarray(0, filled)
}

function fromBase64(place: Place, layer: LayerData, text: string, cells: number): Uint32Array {
  const { compression } = layer
  try {
    const packed = decodeBase64(text)
    const bytes = compression ? unpack(packed, compression, cells * 4) : packed
    const view = new DataView(bytes.buffer)
    return new Uint32Array(bytes.length >>> 2).map((_, at) => view.getUint32(at * 4, true))
  } catch (error) {
    const kind = compression || 'base64'
    return fail(place, `Its ${kind} data is damaged or cut short: ${reasonOf(error)}.`)
  }
}

function fromList(place: Place, list: readonly unknown[]): Uint32Array {
  return new Uint32Array(list.length).map((_, at) => {
    const given = list[at]
    const gid = typeof given === 'string' && given.trim() ? Number(given) : given
    if (typeof gid === 'number' && gid >>> 0 === gid) return gid
    return fail(place, `Cell ${at + 1} holds ${quote(given)}, which is not a tile's id.`)
  })
}

function decode(place: Place, layer: LayerData, data: unknown, cells: number): Uint32Array {
  if (Array.isArray(data)) return fromList(place, data)
  if (typeof data !== 'string') return fail(place, 'It has no data.')
  if (layer.encoding === 'base64') return fromBase64(place, layer, data, cells)
  const list = data.split(',', cells + 2)
  return fromList(place, list.at(-1)?.trim() ? list : list.slice(0, -1))
}

export function readGids(
  place: Place,
  layer: LayerData,
  data: unknown,
  cells: number,
): Uint32Array {
  const gids = decode(place, layer, data, cells)
  if (gids.length < cells) fail(place, `Its data is cut short: ${gids.length} of ${cells} cells.`)
  if (gids.length > cells) fail(place, `Its data holds more than its ${cells} cells.`)
  return gids
}
