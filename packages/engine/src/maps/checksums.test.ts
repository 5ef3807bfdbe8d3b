import { join } from 'node:path'
import { loadMaps } from '@orrery/engine/maps'
import { expect, test } from 'vitest'
import { folderWith, layer, ROCK, tmx } from './files.fixture.ts'

/** Rows of so many cells, as libzstd packs them with a checksum. Each length ends the hash another way. */
const FRAMES = [
  [1, 'KLUv/SQEIQAAAQAAAFFTyx8='],
  [4, 'KLUv/SQQgQAAAQAAAAIAAAABAAAAAgAAAB8MDkc='],
  [11, 'KLUv/SQsdQAAQAEAAAACAAAAAQBHFi7bKDKS'],
  [19, 'KLUv/SRMfQAAQAEAAAACAAAAAQAxtHABf6QXwg=='],
]

function load(width, bytes) {
  const data = layer(bytes.toString('base64'), 'encoding="base64" compression="zstd"')
  return loadMaps(
    join(folderWith({ 'cave.tmx': tmx(ROCK + data, { width, height: 1 }) }), 'cave.tmx'),
  )
}

test.each(FRAMES)(
  'a zstd layer of %d cells loads, unless a tile has changed',
  async (width, frame) => {
    const bytes = Buffer.from(frame, 'base64')
    const [map] = await load(width, bytes)
    expect(map.layers[0].cells).toHaveLength(width)
    bytes[bytes.lastIndexOf(Buffer.from([1, 0, 0, 0]))] = 2
    await expect(load(width, bytes)).rejects.toThrow('its checksum is wrong')
  },
)
