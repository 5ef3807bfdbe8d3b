// The parts of a map, with nothing set.
import type { GameMap, LayerBase, Tile } from '../../systems/tiles/map.ts'

export const BLANK_TILE: Tile = {
  class: '',
  properties: {},
  image: -1,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  offset: { x: 0, y: 0 },
  shapes: [],
  animation: [],
}

export const BLANK_LAYER: LayerBase = {
  name: '',
  class: '',
  properties: {},
  visible: true,
  opacity: 1,
  tint: '#ffffff',
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
}

export const BLANK_MAP: GameMap = {
  name: '',
  file: '',
  left: 0,
  top: 0,
  width: 0,
  height: 0,
  inWorld: { x: 0, y: 0, depth: 0 },
  neighbours: [],
  background: '',
  layout: {
    orientation: 'orthogonal',
    originX: 0,
    staggerAxis: 'y',
    staggerIndex: 'odd',
    sideLength: 0,
    renderOrder: 'right-down',
  },
  parallaxOrigin: { x: 0, y: 0 },
  properties: {},
  images: [],
  tiles: [],
  layers: [],
  objects: [],
}
