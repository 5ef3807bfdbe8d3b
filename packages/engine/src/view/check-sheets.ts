// Checks what can only be checked once the sizes of a look's images are known.
import { extendPath, type Fault, quote, suggest } from '../schema/faults.ts'
import { framesOf } from './atlas.ts'
import type { Look, Picture, SpriteLook } from './look.ts'
import { CELL_TOLERANCE, countCells, type LoadedSheet, type LoadedSheets } from './sheets.ts'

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
  const names = [...sheet.frameNumbers.keys()]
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
