export type {
  GameMap,
  ImageLayer,
  LayerBase,
  Layout,
  MapImage,
  MapLayer,
  MapObject,
  MapShape,
  MapText,
  Neighbour,
  Properties,
  Stamp,
  StampLayer,
  Tile,
  TileLayer,
} from '../systems/tiles/map.ts'
export { Flip } from '../systems/tiles/map.ts'
export { type LoadOptions, loadMaps } from './load.ts'
export type { Legend, LegendObject, LegendTile, TextMapOptions } from './text.ts'
export { mapFromText } from './text.ts'
