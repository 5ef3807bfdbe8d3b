// Loads a look's images, and finds the frames in them.
import { type Contents, readAtlas } from './atlas.ts'
import type { Look, Sheet } from './look.ts'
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
export const CELL_TOLERANCE = 0.01

/** How many whole cells an image has across and down. */
export function countCells(
  image: HTMLImageElement,
  { cell, margin = 0, spacing = 0 }: Grid,
): number[] {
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
  // WebGL takes no pixels that came from another origin without its leave.
  image.crossOrigin = 'anonymous'
  image.src = src
  await image.decode().catch(() => {
    throw new Error(`The picture ${src} could not be loaded.`)
  })
  const contents = sheet.atlas
    ? readAtlas(sheet.atlas)
    : { regions: cutGrid(image, sheet), durations: [], frameNumbers: new Map(), tags: new Map() }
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
