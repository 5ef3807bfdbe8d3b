// The first frame of an Aseprite file, as one picture. The libraries for it run only in Node, and
// unpack without a limit.
import { unpack } from './unpack.ts'

const MOST_PIXELS = 4096 * 4096

enum Chunk {
  OldPalette = 0x0004,
  Layer = 0x2004,
  Cel = 0x2005,
  Palette = 0x2019,
}

interface Sprite {
  readonly width: number
  readonly height: number
  /** 4 for RGBA, 2 for grey with alpha, and 1 for an index into the palette. */
  readonly pixelSize: number
  readonly clearIndex: number
  readonly palette: number[][]
  readonly data: Uint8ClampedArray
}

interface Layer {
  readonly isShown: boolean
  readonly isBackground: boolean
  readonly isBlended: boolean
  readonly opacity: number
}

const word = (view: DataView, at: number): number => view.getUint16(at, true)

const bytesAt = (view: DataView, at: number, length: number): number[] =>
  Array.from({ length }, (_, step) => view.getUint8(at + step))

export const isAseprite = (bytes: Uint8Array): boolean => bytes[4] === 0xe0 && bytes[5] === 0xa5

/** The bodies of the first frame's chunks of one type. */
function chunksOf(file: DataView, type: Chunk): DataView[] {
  const chunks: DataView[] = []
  const end = 128 + file.getUint32(128, true)
  for (let at = 144; at < end; at += file.getUint32(at, true)) {
    const body = new DataView(file.buffer, at + 6, file.getUint32(at, true) - 6)
    if (word(file, at + 4) === type) chunks.push(body)
  }
  return chunks
}

function readPalette(file: DataView): number[][] {
  const palette: number[][] = []
  // Aseprite writes the old kind as one run of colours, from the first.
  for (const chunk of chunksOf(file, Chunk.OldPalette))
    for (let index = 0; index < (chunk.getUint8(3) || 256); index++)
      palette[index] = [...bytesAt(chunk, 4 + index * 3, 3), 255]
  for (const chunk of chunksOf(file, Chunk.Palette)) {
    for (let index = word(chunk, 4), at = 20; index <= word(chunk, 8); index++) {
      palette[index] = bytesAt(chunk, at + 2, 4)
      const isNamed = word(chunk, at) & 1
      at += isNamed ? 8 + word(chunk, at + 6) : 6
    }
  }
  return palette
}

function readLayers(file: DataView): Layer[] {
  const hasOpacities = word(file, 14) & 1
  const shownByDepth: boolean[] = []
  return chunksOf(file, Chunk.Layer).map((chunk) => {
    const [flags, depth] = [word(chunk, 0), word(chunk, 4)]
    const [isVisible, isBackground, isReference] = [1, 8, 64].map((bit) => (flags & bit) !== 0)
    const isShown = isVisible && !isReference && (shownByDepth[depth - 1] ?? true)
    shownByDepth[depth] = isShown
    const opacity = hasOpacities ? chunk.getUint8(12) / 255 : 1
    return { isShown, isBackground, isBlended: word(chunk, 10) !== 0, opacity }
  })
}

function colorAt(sprite: Sprite, layer: Layer, pixels: Uint8Array, at: number): ArrayLike<number> {
  if (sprite.pixelSize === 4) return pixels.subarray(at, at + 4)
  const value = pixels[at]
  if (sprite.pixelSize === 2) return [value, value, value, pixels[at + 1]]
  const isClear = value === sprite.clearIndex && !layer.isBackground
  return (!isClear && sprite.palette[value]) || [0, 0, 0, 0]
}

function paint({ data }: Sprite, at: number, color: ArrayLike<number>, opacity: number): void {
  const over = color[3] * opacity
  const under = data[at + 3] * (1 - over / 255)
  if (over === 0) return
  for (let channel = 0; channel < 3; channel++)
    data[at + channel] = (color[channel] * over + data[at + channel] * under) / (over + under)
  data[at + 3] = over + under
}

function checkSize(width: number, height: number): void {
  if (width * height > MOST_PIXELS) throw new Error(`it is past the limit of ${MOST_PIXELS} pixels`)
}

function drawCel(sprite: Sprite, layer: Layer, cel: DataView): void {
  if (layer.isBlended) throw new Error("Aseprite's blend modes are not supported")
  if (word(cel, 7) === 3) throw new Error("Aseprite's tilemap layers are not supported")
  const [left, top] = [cel.getInt16(2, true), cel.getInt16(4, true)]
  const [width, height] = [word(cel, 16), word(cel, 18)]
  checkSize(width, height)
  const stored = new Uint8Array(cel.buffer, cel.byteOffset + 20, cel.byteLength - 20)
  const size = width * height * sprite.pixelSize
  const pixels = word(cel, 7) === 2 ? unpack(stored, 'zlib', size) : stored
  if (pixels.length < size) throw new RangeError()
  const opacity = (layer.opacity * cel.getUint8(6)) / 255
  for (let y = Math.max(top, 0); y < Math.min(top + height, sprite.height); y++) {
    for (let x = Math.max(left, 0); x < Math.min(left + width, sprite.width); x++) {
      const from = ((y - top) * width + x - left) * sprite.pixelSize
      paint(sprite, (y * sprite.width + x) * 4, colorAt(sprite, layer, pixels, from), opacity)
    }
  }
}

/** Its visible layers as RGBA. Throws a `RangeError` if the file is damaged. */
export function flatten(bytes: Uint8Array): Pick<Sprite, 'width' | 'height' | 'data'> {
  const file = new DataView(new Uint8Array(bytes).buffer)
  const [width, height] = [word(file, 8), word(file, 10)]
  checkSize(width, height)
  const data = new Uint8ClampedArray(width * height * 4)
  const [pixelSize, clearIndex] = [word(file, 12) / 8, file.getUint8(28)]
  const sprite = { width, height, pixelSize, clearIndex, palette: readPalette(file), data }
  const layers = readLayers(file)
  const shift = (cel: DataView): number => cel.getInt16(9, true)
  const order = (cel: DataView): number => word(cel, 0) + shift(cel)
  const cels = chunksOf(file, Chunk.Cel).sort((a, b) => order(a) - order(b) || shift(a) - shift(b))
  for (const cel of cels)
    if (layers[word(cel, 0)]?.isShown) drawCel(sprite, layers[word(cel, 0)], cel)
  return { width, height, data }
}
