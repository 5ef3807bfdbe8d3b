// Loads a look's images, and checks what can only be checked once their sizes are known.
import { extendPath, type Fault, quote, suggest } from '../schema/faults.ts'
import { type Contents, framesOf, readAtlas } from './atlas.ts'
import type { Look, Picture, Sheet, SpriteLook } from './look.ts'
import type { Region } from './packing.ts'

/** A sheet whose image has arrived. */
export interface LoadedSheet extends Sheet, Contents {
  readonly image: HTMLImageElement
  /** As the sheet gives it for an SVG; 0 for a bitmap, which has a size of its own. */
  readonly detail: number
}

export type LoadedSheets = ReadonlyMap<string, LoadedSheet>

export function isSvg(src: string): boolean {
  return /^data:image\/svg|\.svg(\?|#|$)/i.test(src)
}

type Grid = Pick<Sheet, 'cell' | 'margin' | 'spacing'>

/** Pixels. A cell of a third of 100 is not exact, and is still right. */
const CELL_TOLERANCE = 0.01

/** How many whole cells an image has across and down. */
function countCells(image: HTMLImageElement, { cell, margin = 0, spacing = 0 }: Grid): number[] {
  if (!cell) return [1, 1]
  return [image.width, image.height].map((size, i) => {
    const step = cell[i] + spacing
    // A far margin may be wide enough to pass for a cell.
    const between = (size - 2 * margin + spacing) / step
    const isExact = Math.abs(between - Math.round(between)) * step < CELL_TOLERANCE
    return Math.max(0, isExact ? Math.round(between) : Math.floor(between + margin / step))
  })
}

/** The cells of a grid, row by row. With no cell, the whole image. */
export function cutGrid(image: HTMLImageElement, grid: Grid): Region[] {
  const { cell: [width, height] = [image.width, image.height], margin = 0, spacing = 0 } = grid
  const [across, down] = countCells(image, grid)
  return Array.from({ length: across * down }, (_, i) => ({
    x: margin + (i % across) * (width + spacing),
    y: margin + Math.floor(i / across) * (height + spacing),
    width,
    height,
  }))
}

async function loadSheet(sheet: Sheet): Promise<LoadedSheet> {
  const { src, detail = 1 } = sheet
  const image = new Image()
  image.src = src
  await image.decode().catch(() => {
    throw new Error(`The picture ${src} could not be loaded.`)
  })
  const contents = sheet.atlas
    ? readAtlas(sheet.atlas)
    : { regions: cutGrid(image, sheet), durations: [], numbers: new Map(), tags: new Map() }
  return { ...sheet, ...contents, image, detail: isSvg(src) ? detail : 0 }
}

/** `track` is shown each download, for a progress bar. */
export async function loadSheets(
  { sheets = {} }: Look,
  track: <T>(work: Promise<T>) => Promise<T>,
): Promise<LoadedSheets> {
  const loading = Object.entries(sheets).map(async ([name, given]) => {
    const sheet = typeof given === 'string' ? { src: given } : given
    return [name, await track(loadSheet(sheet))] as const
  })
  return new Map(await Promise.all(loading))
}

function findCellFaults(
  name: string,
  { image, cell, margin = 0, spacing = 0 }: LoadedSheet,
): Fault[] {
  const path = extendPath('sheets', name)
  const size = [image.width, image.height]
  if (size.includes(0))
    return [{ path, message: 'the image has no size. An SVG needs a width and a height.' }]
  if (!cell) return []
  // Some tools leave the margin off the far sides, and some put a spacing after the last frame too.
  const endings = [margin, 0, spacing, spacing + margin]
  const fits = countCells(image, { cell, margin, spacing }).every((count, i) => {
    const leftOver = size[i] - margin - count * (cell[i] + spacing) + spacing
    return count > 0 && endings.some((ending) => Math.abs(leftOver - ending) < CELL_TOLERANCE)
  })
  if (fits) return []
  const gaps = margin || spacing ? ', with that margin and spacing' : ''
  const message = `expected a cell that divides the image, which is ${size.join(' by ')}${gaps}, got ${cell.join(' by ')}`
  return [{ path: `${path}.cell`, message }]
}

/** The frames of an atlas that its image does not hold, as when one of the two is out of date. */
function findStrayFrames(name: string, { atlas, image, regions }: LoadedSheet): Fault[] {
  return (atlas ? framesOf(atlas) : []).flatMap(([key], i) => {
    const { x, y, width, height, rotated } = regions[i]
    const [right, bottom] = rotated ? [x + height, y + width] : [x + width, y + height]
    if (right <= image.width && bottom <= image.height) return []
    return {
      path: [name, 'atlas', 'frames', key].reduce<string>(extendPath, 'sheets'),
      message: `expected a frame inside the image, which is ${image.width} by ${image.height}, got one that ends at ${right}, ${bottom}`,
    }
  })
}

/** Every layer, sprite and animation of a look, by path. */
function picturesOf({ layers = [], sprites = {} }: Look): [string, Picture][] {
  const listed = (path: string, list: readonly SpriteLook[]): [string, SpriteLook][] =>
    list.map((each, i) => [extendPath(path, i), each])
  const looks = Object.entries(sprites).flatMap(([name, given]): [string, SpriteLook][] => {
    const path = extendPath('sprites', name)
    if (typeof given !== 'object') return []
    return 'sheet' in given ? [[path, given]] : listed(path, given)
  })
  const animations = looks.flatMap(([path, { sheet, animations = {} }]) =>
    Object.entries(animations).map(([name, animation]): [string, Picture] => [
      extendPath(`${path}.animations`, name),
      { ...animation, sheet },
    ]),
  )
  return [
    ...layers.map((each, i): [string, Picture] => [`layers[${i}]`, each]),
    ...looks,
    ...animations,
  ]
}

function findMissingFrames(path: string, picture: Picture, sheet: LoadedSheet): Fault[] {
  const { frames = [] } = picture
  const count = sheet.regions.length
  const names = [...sheet.numbers.keys()]
  const check = (at: string, frame: number | string, known: string[]): Fault[] => {
    const isName = typeof frame === 'string'
    if (isName ? known.includes(frame) : frame < count) return []
    const range = isName && sheet.atlas ? '' : `, from 0 to ${count - 1}`
    const remedy = range ? count === 1 && 'Give the sheet a cell.' : suggest(frame, known)
    const message = `expected a frame of "${picture.sheet}"${range}, got ${quote(frame)}`
    return [{ path: at, message: remedy ? `${message}. ${remedy}` : message }]
  }
  return typeof frames === 'string'
    ? check(`${path}.frames`, frames, [...sheet.tags.keys(), ...names])
    : frames.flatMap((frame, i) => check(`${path}.frames[${i}]`, frame, names))
}

function findTileFaults(path: string, { fit }: SpriteLook, { atlas }: LoadedSheet): Fault[] {
  const message = 'tiles need an image of three by three, not an atlas'
  return fit === 'tile' && atlas ? [{ path: `${path}.fit`, message }] : []
}

/** Every cell that does not divide its image, and every frame that is not in its image or its sheet. */
export function findFrameFaults(look: Look, sheets: LoadedSheets): Fault[] {
  const pictures = picturesOf(look)
  return [...sheets].flatMap(([name, sheet]) => {
    const sheetFaults = [...findCellFaults(name, sheet), ...findStrayFrames(name, sheet)]
    if (sheetFaults.length > 0) return sheetFaults
    return pictures.flatMap(([path, picture]) =>
      picture.sheet === name
        ? [...findMissingFrames(path, picture, sheet), ...findTileFaults(path, picture, sheet)]
        : [],
    )
  })
}
