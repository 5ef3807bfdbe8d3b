// Small maps for tests, written into a temporary folder.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { PNG } from 'pngjs'
import { onTestFinished } from 'vitest'

export const png = (width, height) => PNG.sync.write(new PNG({ width, height }))

/** Writes text and bytes as they are, and anything else as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content))
  }
}

/** A folder with these files, and `rock.png`: four tiles of 16 pixels, by two. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'orrery-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  writeFiles(folder, { 'rock.png': png(64, 32), ...files })
  return folder
}

const attributesOf = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${value}"`)
    .join('')

export const tileset = (body = '', more = {}, image = 'rock.png') =>
  `<tileset${attributesOf({ name: 'rock', tilewidth: 16, tileheight: 16, ...more })}>
  ${image && `<image source="${image}"/>`}${body}</tileset>`

export const ROCK = tileset('', { firstgid: 1 })

export function tmx(body, more = {}) {
  const usual = { orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16 }
  return `<?xml version="1.0" encoding="UTF-8"?>
<map${attributesOf({ ...usual, ...more })}>
${body}
</map>`
}

export const layer = (data, format = 'encoding="csv"') =>
  `<layer name="Ground"><data ${format}>\n${data}\n</data></layer>`

/** The kind of tile that a cell holds. */
export const tileIn = (map, cell) => map.tiles[cell >> 4]

/** An Aseprite file of one frame in RGBA, with a layer for each picture. */
export function aseprite(width, height, layers) {
  const words = (...values) => Buffer.from(new Uint16Array(values).buffer)
  const chunk = (type, body) => Buffer.concat([words(body.length + 6, 0, type), body])
  const chunks = Buffer.concat(
    layers.flatMap(({ pixels, flags = 1, opacity = 255, blend = 0 }, index) => [
      chunk(0x2004, words(flags, 0, 0, 0, 0, blend, opacity, 0, 0)),
      chunk(
        0x2005,
        Buffer.concat([words(index, 0, 0, 255, 0, 0, 0, 0, width, height), Buffer.from(pixels)]),
      ),
    ]),
  )
  const header = Buffer.concat([words(0, 0, 0xa5e0, 1, width, height, 32, 1)], 128)
  return Buffer.concat([header, words(chunks.length + 16, 0, 0xf1fa, 0, 0, 0, 0, 0), chunks])
}
