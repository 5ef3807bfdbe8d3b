import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { deflateSync, gzipSync } from 'node:zlib'
import { loadMaps } from '@orrery/engine/maps'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith, layer, ROCK, tileset, tmx } from './files.fixture.ts'

const packed = (compression, bytes) =>
  tmx(
    ROCK +
      layer(
        Buffer.from(bytes).toString('base64'),
        `encoding="base64" compression="${compression}"`,
      ),
  )
const external = (path) => tmx(`<tileset firstgid="1" source="${path}"/>`)
const object = (text) => tmx(`<objectgroup name="Things">${text}</objectgroup>`)
const shape = (text) =>
  tmx(
    tileset(
      `<tile id="0" type="a"><objectgroup><object id="4">${text}</object></objectgroup></tile>`,
      { firstgid: 1 },
    ),
  )

/** Blocks of four bytes that each unpack to 128 KB. */
const zstdBomb = (window) => [
  0x28,
  0xb5,
  0x2f,
  0xfd,
  0,
  window,
  ...Array(30_000).fill([2, 0, 16, 0]).flat(),
]
const ZEROS = Buffer.alloc(8 << 20)
/** A layer of tile 1, in which one cell has become tile 2 since it was packed. */
function damaged(pack) {
  const bytes = pack(Buffer.from(new Uint32Array([1, 1, 1, 1]).buffer), { level: 0 })
  bytes[bytes.indexOf(Buffer.from([1, 0, 0, 0, 1, 0, 0, 0]))] = 2
  return bytes
}
const HUGE = { width: 40_000, height: 25_000 }
const chunkAt = (at) => `<chunk x="${at}" y="${at}" width="1" height="1">1</chunk>`

test.each([
  ['a missing tileset', external('gone.tsx'), /^cave\.tmx.*"gone\.tsx".*no such file/s],
  ['a missing image', external('blind.tsx'), /^blind\.tsx.*"rock".*"gone\.png".*no such file/s],
  [
    'a missing template',
    object('<object id="7" template="gone.tx"/>'),
    /"Things", object 7.*"gone\.tx"/,
  ],
  ['an image that is none', tmx(tileset('', { firstgid: 1 }, 'blind.tsx')), /not a PNG/],
  ['an absolute path', external('C:\\maps\\rock.tsx'), /is not followed/],
  ['a URL', external('file:///rock.tsx'), /is not followed/],
  ['an empty file', '', /^cave\.tmx.*empty/s],
  ['XML cut short', tmx(ROCK).slice(0, -9), /^cave\.tmx.*cut short.*line \d/s],
  ['JSON cut short', '{ "layers": [', /^cave\.tmx.*cut short/s],
  ['a tileset as a map', tileset(), /not a Tiled map.*"tileset"/],
  ['CSV cut short', tmx(ROCK + layer('1,1,1,')), /"Ground".*cut short: 3 of 4/],
  ['CSV that goes on', tmx(ROCK + layer('1,1,1,1,1')), /more than its 4 cells/],
  ['a cell that is no id', tmx(ROCK + layer('1,,1,1')), /Cell 2 holds ""/],
  ['base64 cut short', packed('', Buffer.alloc(14)), /cut short: 3 of 4/],
  [
    'zlib cut short',
    packed('zlib', deflateSync(Buffer.from('0123456789abcdef')).subarray(0, 12)),
    /cut short/,
  ],
  [
    'damaged zlib',
    packed('zlib', damaged(deflateSync)),
    /^cave\.tmx.*"Ground".*checksum is wrong/s,
  ],
  ['damaged gzip', packed('gzip', damaged(gzipSync)), /^cave\.tmx.*"Ground".*checksum is wrong/s],
  ['a tile past the image', tmx(ROCK + layer('9,0,0,0')), /"Ground".*"rock" has no tile 8/],
  ['a tile of no tileset', tmx(layer('1,0,0,0')), /Tile 1 is in no tileset/],
  ['a number that is none', tmx('', { tilewidth: '1,5' }), /tilewidth: Expected a number/],
  ['a billion tiles', tmx('', HUGE), /1000000000 cells, past the limit of 33554432/],
  [
    'chunks far apart',
    tmx(ROCK + layer(chunkAt(0) + chunkAt(1e6)), { infinite: 1 }),
    /past the limit/,
  ],
  ['a zlib bomb', packed('zlib', deflateSync(ZEROS)), /limit of 16 bytes/],
  ['a gzip bomb', packed('gzip', gzipSync(ZEROS)), /limit of 16 bytes/],
  ['a zstd bomb', packed('zstd', zstdBomb(7 << 3)), /limit of 16 bytes/],
  ['a huge zstd window', packed('zstd', zstdBomb(20 << 3)), /limit of 16 bytes/],
  [
    'groups without end',
    `{"orientation":"orthogonal","width":1,"height":1,"tilewidth":1,"tileheight":1,"layers":[${'{"type":"group","layers":['.repeat(9000)}${']}'.repeat(9000)}]}`,
    /limit of 64 deep/,
  ],
  ['an oblique map', tmx('', { orientation: 'oblique' }), /"oblique" is not supported/],
  ['another compression', packed('lzma', []), /"lzma" is not supported/],
  ['a blend mode', tmx('<group mode="multiply"/>'), /"multiply" is not supported/],
  ['a capsule', object('<object><capsule/></object>'), /Capsules are not supported/],
  ['an embedded image', tmx('<imagelayer><image><data/></image></imagelayer>'), /Embedded images/],
  [
    'tiles drawn at the grid size',
    tmx(tileset('', { firstgid: 1, tilerendersize: 'grid' }) + layer('1,0,0,0'), { tilewidth: 8 }),
    /"Map Grid Size" is not/,
  ],
  [
    'an open collision shape',
    shape('<polyline points="0,0 9,0 9,9"/>'),
    /tile 0, shape 4.*polyline/,
  ],
  ['a shape that crosses itself', shape('<polygon points="0,0 9,9 9,0 0,7"/>'), /crosses itself/],
])('%s is refused by name', async (_, text, message) => {
  const folder = folderWith({ 'cave.tmx': text, 'blind.tsx': tileset('', {}, 'gone.png') })
  await expect(loadMaps(join(folder, 'cave.tmx'))).rejects.toMatchObject({
    name: 'DataError',
    message: expect.stringMatching(message),
  })
})

/** Serves a folder. Gives its origin, and the paths that were asked for. */
async function serve(folder, redirects = {}) {
  const asked = []
  const server = createServer(async ({ url }, response) => {
    asked.push(url)
    if (redirects[url]) return response.writeHead(302, { location: redirects[url] }).end()
    const body = await readFile(join(folder, url.replace(/\?.*/, ''))).catch(() => undefined)
    response.writeHead(body ? 200 : 404).end(body)
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close())
  return { origin: `http://127.0.0.1:${server.address().port}`, asked }
}

test("over HTTP, only the map's own origin is followed", async () => {
  const other = await serve(folderWith({ 'rock.tsx': tileset() }))
  const folder = folderWith({
    'rock.tsx': tileset(),
    'in/cave.tmx': tmx(`<tileset firstgid="1" source="/rock.tsx"/>${layer('1,0,0,0')}`),
    'full.tmx': external(`${other.origin}/rock.tsx`),
    'bare.tmx': external(`${other.origin.slice(5)}/rock.tsx`),
    'sent.tmx': external('away.tsx'),
    'lost.tmx': external('gone.tsx'),
    'all.world': { patterns: [{ regexp: 'tmx' }] },
  })
  const { origin } = await serve(folder, { '/away.tsx': `${other.origin}/rock.tsx` })
  expect(await loadMaps(`${origin}/in/cave.tmx?v=2`)).toMatchObject([
    { name: 'cave', images: [{ url: `${origin}/rock.png` }] },
  ])
  await expect(loadMaps(`${origin}/full.tmx`)).rejects.toThrow('is not followed')
  await expect(loadMaps(`${origin}/bare.tmx`)).rejects.toThrow('is not followed')
  await expect(loadMaps(`${origin}/sent.tmx`)).rejects.toThrow('"away.tsx" cannot be read')
  await expect(loadMaps(`${origin}/lost.tmx`)).rejects.toThrow(/"gone\.tsx".*404/)
  await expect(loadMaps(`${origin}/all.world`)).rejects.toThrow('Patterns are not supported')
  expect(other.asked).toEqual([])
})
