import type { Layout, MapObject } from '../../systems/tiles/map.ts'
import type { Palette } from '../parts/palette.ts'
import type { Source } from '../source/files.ts'
import type { Place } from '../source/refusal.ts'
import type { MapData } from './format.ts'
import type { Project } from './project.ts'
import type { Numbered } from './tilesets.ts'

/** A Tiled map while its layers are read. */
export interface Context {
  readonly source: Source
  readonly file: Place
  readonly project: Project
  readonly map: MapData
  readonly layout: Layout
  /** From the highest first id to the lowest. */
  readonly tilesets: readonly Numbered[]
  readonly palette: Palette
  readonly objects: MapObject[]
}
