// A map written as rows of text. It uses no parser, so a game that has only these ships none.

import type { Vector } from '../math/vector.ts'
import { type Fault, isRecord, quote, refuse, textsOf } from '../schema/faults.ts'
import { Flip, type GameMap, type MapObject, type Properties } from '../systems/tiles/map.ts'
import { slopeOutline } from '../systems/tiles/slopes.ts'
import { BLANK_LAYER, BLANK_MAP, BLANK_TILE } from './parts/blanks.ts'
import { isConvex } from './parts/geometry.ts'

/** A character that stands for a tile. */
export interface LegendTile {
  /** The tile's class. */
  readonly tile: string
  /** A slope: its heights at the cell's left and right sides, from 0 to 1. */
  readonly slope?: readonly [left: number, right: number]
  /** Any other convex shape, in pixels from the cell's top left. */
  readonly shape?: readonly Vector[]
  /** Such as `#446688`. It becomes `properties.color`. */
  readonly color?: string
  readonly properties?: Properties
}

/** A character that stands for an object, in the middle of its cell. */
export interface LegendObject {
  /** The object's class. */
  readonly object: string
  readonly name?: string
  readonly properties?: Properties
}

/** What each character stands for. A string is a tile's class. It may be both a tile and an object. A space or a dot is empty, unless it is listed. */
export type Legend = Readonly<
  Record<string, string | LegendTile | LegendObject | (LegendTile & LegendObject)>
>

/** The rest of a map that is written as text. */
export interface TextMapOptions {
  /** The side of a cell in pixels. 16 by default. */
  readonly cellSize?: number
  /** `map` by default. */
  readonly name?: string
  readonly background?: string
  readonly properties?: Properties
}

type Entry = LegendTile | LegendObject

function shapeOf({ slope, shape }: LegendTile, size: number): readonly Vector[] | undefined {
  return slope ? slopeOutline(slope, size, size) : shape
}

function problemWith(character: string, entry: Entry): string | undefined {
  if ([...character].length !== 1) return 'A key is one character.'
  if (!isRecord(entry as unknown) || !('tile' in entry || 'object' in entry))
    return 'Give it a tile, an object or both.'
  if (!('tile' in entry)) return undefined
  if (entry.slope && entry.shape) return 'Give it either a slope or a shape.'
  if (entry.slope && !(entry.slope.length === 2 && entry.slope.every((y) => y >= 0 && y <= 1)))
    return 'A slope is two heights from 0 to 1.'
  const shape = shapeOf(entry, 1)
  return shape && !isConvex(shape) ? 'Its shape must be convex, and have an inside.' : undefined
}

function faultsIn(grid: string[][], entries: Map<string, Entry>, cellSize: number): Fault[] {
  const faults: Fault[] = []
  if (!(cellSize > 0 && Number.isFinite(cellSize)))
    faults.push({ path: 'cellSize', message: `Expected a size, but found ${quote(cellSize)}.` })
  if (grid.every((row) => row.length === 0))
    faults.push({ path: 'rows', message: 'They are empty.' })
  for (const [character, entry] of entries) {
    const message = problemWith(character, entry)
    if (message) faults.push({ path: `legend[${quote(character)}]`, message })
  }
  const known = new Set([' ', '.', ...entries.keys()])
  for (const [row, characters] of grid.entries()) {
    for (const [column, character] of characters.entries()) {
      if (known.has(character)) continue
      known.add(character)
      const message = `${quote(character)} is not in the legend.`
      faults.push({ path: `row ${row + 1}, column ${column + 1}`, message })
    }
  }
  return faults
}

function objectsIn(grid: string[][], entries: Map<string, Entry>, size: number): MapObject[] {
  return grid.flatMap((characters, row) =>
    characters.flatMap((character, column): MapObject[] => {
      const entry = entries.get(character)
      if (!entry || !('object' in entry)) return []
      const { object, name = '', properties = {} } = entry
      return [
        {
          id: `${column + 1},${row + 1}`,
          name,
          class: object,
          layer: 'objects',
          shape: 'rectangle',
          x: (column + 0.5) * size,
          y: (row + 0.5) * size,
          width: size,
          height: size,
          angle: 0,
          points: [],
          properties,
        },
      ]
    }),
  )
}

function tileOf(entry: LegendTile, size: number): GameMap['tiles'][number] {
  const shape = shapeOf(entry, size)
  return {
    ...BLANK_TILE,
    class: entry.tile,
    properties: { ...entry.properties, ...(entry.color && { color: entry.color }) },
    width: size,
    height: size,
    shapes: shape ? [shape] : [],
  }
}

/** A map with one layer, `tiles`, and a character for each cell. Short rows end in empty cells. */
export function mapFromText(
  rows: readonly string[],
  legend: Legend,
  options: TextMapOptions = {},
): GameMap {
  const { cellSize = 16, name = 'map', background = '', properties = {} } = options
  const subject = `The map ${quote(name)}`
  if (!Array.isArray(rows) || textsOf(rows).length < rows.length)
    refuse(subject, [{ path: 'rows', message: 'Expected a list of strings, one for each row.' }])
  const grid = rows.map((row) => [...row])
  const entries = new Map(
    Object.entries(legend).map(([key, is]) => [key, typeof is === 'string' ? { tile: is } : is]),
  )
  refuse(subject, faultsIn(grid, entries, cellSize))

  const kinds = [...entries].filter((pair): pair is [string, LegendTile] => 'tile' in pair[1])
  const cellOf = new Map(kinds.map(([character], index) => [character, (index + 1) * Flip.Unit]))
  const columns = grid.reduce((most, { length }) => Math.max(most, length), 0)
  const cells = new Uint32Array(columns * grid.length).map(
    (_, at) => cellOf.get(grid[Math.floor(at / columns)][at % columns]) ?? 0,
  )
  const extent = { left: 0, top: 0, columns, rows: grid.length }
  const cell = { cellWidth: cellSize, cellHeight: cellSize }
  return {
    ...BLANK_MAP,
    name,
    file: name,
    width: columns * cellSize,
    height: grid.length * cellSize,
    background,
    properties,
    tiles: [BLANK_TILE, ...kinds.map(([, entry]) => tileOf(entry, cellSize))],
    layers: [{ ...BLANK_LAYER, kind: 'tiles', name: 'tiles', ...cell, ...extent, cells }],
    objects: objectsIn(grid, entries, cellSize),
  }
}
