// Any part of any kind of layer as a list of stamps, in the order that they are painted.
import type { World } from '../../ecs/world.ts'
import type { Bounds } from '../../math/bounds.ts'
import type { CellPlace } from '../../systems/tiles/changes.ts'
import {
  Flip,
  type ImageLayer,
  type Stamp,
  type StampLayer,
  type TileLayer,
} from '../../systems/tiles/map.ts'
import { imageOf } from './pictures.ts'
import { type MapScene, prefabOfObject } from './scene.ts'

/** The stamps of a layer that may show within some bounds. */
export type StampsIn = (world: World, bounds: Bounds) => readonly Stamp[]

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** A stamp's own turn, and on a hexagonal map that of its cell. */
export function angleOf({ map }: MapScene, { cell, angle }: Stamp): number {
  if (map.layout.orientation !== 'hexagonal') return angle
  return angle + (((cell & Flip.Diagonal ? 1 : 0) + (cell & Flip.Third ? 2 : 0)) * Math.PI) / 3
}

/** Whether a cell's picture has its x and y swapped. */
export function isSwapped({ map }: MapScene, cell: number): boolean {
  return (cell & Flip.Diagonal) !== 0 && map.layout.orientation !== 'hexagonal'
}

export function boundsOf(scene: MapScene, stamp: Stamp): Bounds {
  const { x, y, width, height } = stamp
  const angle = angleOf(scene, stamp)
  const [along, across] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))]
  const reachX = (width * along + height * across) / 2
  const reachY = (width * across + height * along) / 2
  return { left: x - reachX, top: y - reachY, right: x + reachX, bottom: y + reachY }
}

export function enclose(all: readonly Bounds[]): Bounds {
  return all.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }))
}

/** A cell's tile, which stands on the bottom left corner of the cell's bounds. */
function stampOfCell(scene: MapScene, layer: TileLayer, cell: number, x: number, y: number): Stamp {
  const tile = scene.map.tiles[Math.floor(cell / Flip.Unit)]
  const swapped = isSwapped(scene, cell)
  const width = swapped ? tile.height : tile.width
  const height = swapped ? tile.width : tile.height
  return {
    cell,
    x: x + tile.offset.x + width / 2,
    y: y + tile.offset.y + layer.cellHeight - height / 2,
    width,
    height,
    angle: 0,
    opacity: 1,
  }
}

/** All that a tile in a layer's cell may cover, from the top left of the cell's bounds. */
export function reachOf(scene: MapScene, layer: TileLayer): Bounds {
  const turns = [0, Flip.Diagonal, Flip.Third]
  return enclose(
    scene.map.tiles.flatMap((_, tile) =>
      turns.map((turn) =>
        boundsOf(scene, stampOfCell(scene, layer, tile * Flip.Unit + turn, 0, 0)),
      ),
    ),
  )
}

export function tileStamps(scene: MapScene, layer: TileLayer, index: number): StampsIn {
  const { tools, map } = scene
  const reach = reachOf(scene, layer)
  // Only an orthogonal map has a render order. The others are painted down the picture.
  const order = map.layout.orientation === 'orthogonal' ? map.layout.renderOrder : 'right-down'
  const [across, down] = [order.startsWith('right') ? 1 : -1, order.endsWith('down') ? 1 : -1]

  return (world, bounds) => {
    const changes = tools.changesOf(world)
    const range = tools.cellsIn(map.layout, layer, {
      left: bounds.left - reach.right + layer.cellWidth,
      top: bounds.top - reach.bottom + layer.cellHeight,
      right: bounds.right - reach.left,
      bottom: bounds.bottom - reach.top,
    })
    const found: { x: number; y: number; stamp: Stamp }[] = []
    for (let row = range.firstRow; row <= range.lastRow; row++) {
      for (let column = range.firstColumn; column <= range.lastColumn; column++) {
        const cell = tools.readCell(changes, layer, index, row * layer.columns + column)
        if (cell < Flip.Unit) continue
        const { x, y } = tools.cornerOf(map.layout, layer, column, row)
        const stamp = stampOfCell(scene, layer, cell, x, y)
        if (overlap(boundsOf(scene, stamp), bounds)) found.push({ x, y, stamp })
      }
    }
    return found
      .sort((a, b) => (a.y - b.y) * down || (a.x - b.x) * across)
      .map(({ stamp }) => stamp)
  }
}

/** A stamp with its layer's offset added. */
export function placeStamp({ offset }: StampLayer, stamp: Stamp): Stamp {
  return { ...stamp, x: stamp.x + offset.x, y: stamp.y + offset.y }
}

/** The grids in whose cells a layer's stamps have their homes, each with its index. */
function gridsOf({ map }: MapScene, { follows = [] }: StampLayer): [TileLayer, number][] {
  return map.layers.flatMap((grid, index): [TileLayer, number][] =>
    grid.kind === 'tiles' && follows.includes(grid.name) ? [[grid, index]] : [],
  )
}

/** What a layer's stamps cover that belong to a cell. */
export function boundsAtHome(scene: MapScene, layer: StampLayer): (place: CellPlace) => Bounds[] {
  const grids = gridsOf(scene, layer).map(([, index]) => index)
  const byHome = new Map<number, Bounds[]>()
  for (const stamp of layer.stamps) {
    if (stamp.home === undefined) continue
    const covered = boundsOf(scene, placeStamp(layer, stamp))
    byHome.set(stamp.home, [...(byHome.get(stamp.home) ?? []), covered])
  }
  return ({ layer: index, cell }) => (grids.includes(index) && byHome.get(cell)) || []
}

/** Leaves out the pictures of objects that become entities, since those move, and those of changed cells. */
export function sceneryStamps(scene: MapScene, layer: StampLayer): StampsIn {
  const { tools } = scene
  const grids = gridsOf(scene, layer)
  const isShown = (world: World, { home }: Stamp): boolean =>
    home === undefined ||
    grids.every(
      ([grid, index]) =>
        tools.readCell(tools.changesOf(world), grid, index, home) === grid.cells[home],
    )
  const all = layer.stamps
    .filter(({ object }) => object === undefined || !prefabOfObject(scene, object))
    .map((stamp) => placeStamp(layer, stamp))
    .map((stamp) => ({ stamp, covered: boundsOf(scene, stamp) }))
  return (world, bounds) =>
    all
      .filter(({ stamp, covered }) => overlap(covered, bounds) && isShown(world, stamp))
      .map(({ stamp }) => stamp)
}

/** Along one axis, the middles of the copies of an image that lie between two places. */
function copiesAlong(start: number, size: number, from: number, to: number): number[] {
  const first = Math.floor((from - start) / size)
  const count = Math.ceil((to - start) / size) - first
  return Array.from({ length: count }, (_, copy) => start + (first + copy + 0.5) * size)
}

export function imageStamps(scene: MapScene, layer: ImageLayer): StampsIn {
  const { offset, repeatX, repeatY } = layer
  const { width, height } = imageOf(scene, layer.image)
  return (_, bounds) => {
    const { left, top, right, bottom } = bounds
    const xs = repeatX ? copiesAlong(offset.x, width, left, right) : [offset.x + width / 2]
    const ys = repeatY ? copiesAlong(offset.y, height, top, bottom) : [offset.y + height / 2]
    return ys
      .flatMap((y) => xs.map((x) => ({ cell: 0, x, y, width, height, angle: 0, opacity: 1 })))
      .filter((stamp) => overlap(boundsOf(scene, stamp), bounds))
  }
}
