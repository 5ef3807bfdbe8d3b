// Loads a look's images, and checks what can only be checked once their sizes are known.
import { extendPath, type Fault } from '../schema/faults.ts'
import type { Look, Picture, Sheet, SpriteLook } from './look.ts'

/** A sheet whose image has arrived. */
export interface LoadedSheet {
  readonly image: HTMLImageElement
  readonly cell: readonly [number, number]
  /** As the sheet gives it for an SVG; 0 for a bitmap, which has a size of its own. */
  readonly detail: number
}

export type LoadedSheets = ReadonlyMap<string, LoadedSheet>

export function isSvg(src: string): boolean {
  return /^data:image\/svg|\.svg(\?|#|$)/i.test(src)
}

async function loadSheet({ src, cell, detail = 1 }: Sheet): Promise<LoadedSheet> {
  const image = new Image()
  image.src = src
  await image.decode().catch(() => {
    throw new Error(`The picture ${src} could not be loaded.`)
  })
  return { image, cell: cell ?? [image.width, image.height], detail: isSvg(src) ? detail : 0 }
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

/** How many frames a sheet has across and down. */
export function gridOf({ image, cell }: LoadedSheet): [number, number] {
  return [Math.round(image.width / cell[0]), Math.round(image.height / cell[1])]
}

/** Pixels. A cell of a third of 100 is not exact, and is still right. */
const CELL_TOLERANCE = 0.01

function findCellFaults(name: string, sheet: LoadedSheet): Fault[] {
  const path = extendPath('sheets', name)
  const size = [sheet.image.width, sheet.image.height]
  if (size.includes(0))
    return [{ path, message: 'the image has no size. An SVG needs a width and a height.' }]
  const leftOver = gridOf(sheet).map((count, i) => Math.abs(count * sheet.cell[i] - size[i]))
  if (Math.max(...leftOver) < CELL_TOLERANCE) return []
  const message = `expected a cell that divides the image, which is ${size.join(' by ')}, got ${sheet.cell.join(' by ')}`
  return [{ path: `${path}.cell`, message }]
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
  const [across, down] = gridOf(sheet)
  const count = across * down
  const remedy = count === 1 ? '. Give the sheet a cell.' : ''
  const wanted = `a frame of "${picture.sheet}", from 0 to ${count - 1}`
  return (picture.frames ?? []).flatMap((frame, i) =>
    frame < count
      ? []
      : { path: `${path}.frames[${i}]`, message: `expected ${wanted}, got ${frame}${remedy}` },
  )
}

/** Every cell that does not divide its image, and every frame past the end of a sound sheet. */
export function findFrameFaults(look: Look, sheets: LoadedSheets): Fault[] {
  const pictures = picturesOf(look)
  return [...sheets].flatMap(([name, sheet]) => {
    const cellFaults = findCellFaults(name, sheet)
    if (cellFaults.length > 0) return cellFaults
    return pictures.flatMap(([path, picture]) =>
      picture.sheet === name ? findMissingFrames(path, picture, sheet) : [],
    )
  })
}
