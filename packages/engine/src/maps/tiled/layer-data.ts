// The global ids of a layer or a chunk, in any of Tiled's encodings.
import { quote } from '../../schema/faults.ts'
import { decodeBase64 } from '../source/host.ts'
import { fail, type Place, reasonOf } from '../source/refusal.ts'
import { unpack } from '../source/unpack.ts'
import type { LayerData } from './format.ts'

function fromBase64(place: Place, layer: LayerData, text: string, cells: number): Uint32Array {
  const { compression } = layer
  try {
    const packed = decodeBase64(text)
    const bytes = compression ? unpack(packed, compression, cells * 4) : packed
    const view = new DataView(bytes.buffer)
    return new Uint32Array(bytes.length >>> 2).map((_, at) => view.getUint32(at * 4, true))
  } catch (error) {
    const kind = compression || 'base64'
    return fail(place, `Its ${kind} data is damaged, cut short or too long: ${reasonOf(error)}.`)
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
