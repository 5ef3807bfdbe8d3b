// A map as plain data, whichever editor it came from. Sizes and places are in the editor's pixels.

import type { Vector } from '../../math/vector.ts'

/** What an author attached to something in the editor. A nested class or a list keeps its form. */
export type Properties = Readonly<Record<string, unknown>>

/** A picture that tiles and layers are cut from. */
export interface MapImage {
  readonly url: string
  /** A colour such as `#ff00ff` that is drawn as clear. */
  readonly transparent?: string
}

/** One kind of tile. */
export interface Tile {
  /** Its class in Tiled; in LDtk, its first enum tag, or the name of its IntGrid value. */
  readonly class: string
  readonly properties: Properties
  /** An index into the map's `images`, or -1 if it is not drawn. */
  readonly image: number
  /** Its part of that image. One that is not drawn has the size of its cell. */
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** It is drawn with its foot on its cell's bottom left corner, and then moved by this. */
  readonly offset: Vector
  /** Its collision shapes as convex polygons, from its own top left. With none it fills its cell. */
  readonly shapes: readonly (readonly Vector[])[]
  /** Indexes into the map's `tiles`, shown in turn. Empty if it is not animated. */
  readonly animation: readonly { readonly tile: number; readonly seconds: number }[]
}

/**
 * A cell holds less than `Flip.Unit` if it has no tile, or else an index into the map's `tiles` times `Flip.Unit`, plus these.
 * The diagonal flip swaps x and y, and comes first. On a hexagonal map it is a turn of 60 degrees.
 */
export enum Flip {
  Across = 1,
  Down = 2,
  Diagonal = 4,
  /** On a hexagonal map, a turn of 120 degrees. */
  Third = 8,
  Unit = 16,
}

/** What every layer has. The groups that it was in are already combined into these. */
export interface LayerBase {
  readonly name: string
  readonly class: string
  readonly properties: Properties
  readonly visible: boolean
  readonly opacity: number
  /** A colour such as `#ffffff`. */
  readonly tint: string
  readonly offset: Vector
  readonly parallax: Vector
}

/** A grid of tiles. Cell (`left`, `top`) is the first, and they go on row by row. */
export interface TileLayer extends LayerBase {
  readonly kind: 'tiles'
  readonly cellWidth: number
  readonly cellHeight: number
  readonly left: number
  readonly top: number
  readonly columns: number
  readonly rows: number
  readonly cells: ArrayLike<number>
}

/** Words, and how they are set in their box. */
export interface MapText {
  readonly text: string
  readonly font: string
  /** The font's size in pixels. */
  readonly size: number
  readonly color: string
  readonly bold: boolean
  readonly italic: boolean
  readonly underline: boolean
  readonly strikeout: boolean
  readonly kerning: boolean
  readonly wrap: boolean
  readonly align: 'left' | 'center' | 'right' | 'justify'
  readonly verticalAlign: 'top' | 'center' | 'bottom'
}

/** A tile, or a text, that is drawn off the grid. */
export interface Stamp extends Vector {
  /** As a cell holds it. `x` and `y` are its centre, about which `angle` turns it, in radians. */
  readonly cell: number
  readonly width: number
  readonly height: number
  readonly angle: number
  readonly opacity: number
  /** An index into the map's `objects`, if it is the picture of one. */
  readonly object?: number
  /** The index of the cell that it belongs to, in the grids that its layer `follows`. */
  readonly home?: number
  /** What is drawn in place of a tile. `cell` is then 0. */
  readonly text?: MapText
}

/** Tiles that are placed freely, in the order that they are drawn. They do not collide. */
export interface StampLayer extends LayerBase {
  readonly kind: 'stamps'
  readonly stamps: readonly Stamp[]
  /** Whether it is one of the editor's layers of objects. Layers after the last of those are in front of sprites. */
  readonly isObjectLayer?: boolean
  /** Names of tile layers. A stamp is hidden while its `home` in any of them differs from the map. */
  readonly follows?: readonly string[]
}

/** One whole image, with its top left at the layer's offset. */
export interface ImageLayer extends LayerBase {
  readonly kind: 'image'
  readonly image: number
  readonly repeatX: boolean
  readonly repeatY: boolean
}

/** Any layer of a map. */
export type MapLayer = TileLayer | StampLayer | ImageLayer

/** A shape in the editor. `x` and `y` are its centre, and `angle` is in radians, clockwise. */
export interface MapShape extends Vector {
  readonly shape: 'rectangle' | 'ellipse' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text'
  readonly width: number
  readonly height: number
  readonly angle: number
  /** The corners of a polygon or a polyline, from the centre, already turned by `angle`. */
  readonly points: readonly Vector[]
}

/** A Tiled object or an LDtk entity. */
export interface MapObject extends MapShape {
  /** The editor's own id for it, by which a property may refer to it. */
  readonly id: string
  readonly name: string
  readonly class: string
  /** The name of its layer. */
  readonly layer: string
  readonly properties: Properties
  /** If it is a tile: its `Flip`s, and its collision shapes as they lie round the object's centre. */
  readonly tile?: { readonly flips: number; readonly shapes: readonly MapShape[] }
}

/** Another map of the same world. `below` and `above` are at another depth in LDtk. */
export interface Neighbour {
  readonly name: string
  readonly side:
    | 'north'
    | 'south'
    | 'east'
    | 'west'
    | `${'north' | 'south'}-${'east' | 'west'}`
    | 'overlapping'
    | 'below'
    | 'above'
}

/** How a map's cells are laid out. */
export interface Layout {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal'
  /** Isometric: the x of the top corner of cell (0, 0). */
  readonly originX: number
  /** Staggered and hexagonal: the axis along which every other line is shifted, and which lines those are. */
  readonly staggerAxis: 'x' | 'y'
  readonly staggerIndex: 'odd' | 'even'
  /** Hexagonal: the length of a cell's side along that axis. */
  readonly sideLength: number
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up'
}

/** A map from Tiled, a level from LDtk, or rows of text. A level takes one as its `map`. */
export interface GameMap {
  readonly name: string
  /** The name of its file, for faults. */
  readonly file: string
  /** Its bounds. `left` and `top` are 0 unless it is infinite. In a level, that corner is the arena's (0, 0). */
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
  /** Where its (0, 0) lies in its Tiled world or LDtk project, and LDtk's depth. All are 0 for a lone map. */
  readonly inWorld: Vector & { readonly depth: number }
  /** The maps there that it touches. */
  readonly neighbours: readonly Neighbour[]
  /** A colour, or empty for none. */
  readonly background: string
  readonly layout: Layout
  /** The point that parallax layers line up at when it is in the middle of the picture. */
  readonly parallaxOrigin: Vector
  readonly properties: Properties
  readonly images: readonly MapImage[]
  /** Index 0 stands for no tile. */
  readonly tiles: readonly Tile[]
  /** From the back to the front. */
  readonly layers: readonly MapLayer[]
  readonly objects: readonly MapObject[]
}
