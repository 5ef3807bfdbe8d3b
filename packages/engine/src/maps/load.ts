import type { GameMap } from '../systems/tiles/map.ts'
import { loadProject } from './ldtk/project.ts'
import { createSource, type Source } from './source/files.ts'
import { addressOf } from './source/host.ts'
import { loadTiledMap } from './tiled/map.ts'
import { loadWorld } from './tiled/world.ts'
import { readDocument } from './tiled/xml.ts'

/** The names of the files that a game can import as maps. */
export const MAP_FILE = /^[^?]+\.(tmx|tmj|world|ldtk)$/i

/** As `loadMaps`. The source then knows every file that was asked for, even after a refusal. */
export async function readMaps(source: Source, location: string): Promise<GameMap[]> {
  const { file, data } = await readDocument(source, { url: addressOf(location) })
  if ('defs' in data) return loadProject(source, file, data)
  if (data.type === 'world' || 'maps' in data || 'patterns' in data)
    return loadWorld(source, file, data)
  return [await loadTiledMap(source, file, data)]
}

/** A URL, or in Node also a path. */
type Location = string | { readonly href: string }

/** What `loadMaps` may be told. */
export interface LoadOptions {
  /**
   * The `.tiled-project` that holds the defaults of the maps' classes, or false to do without them. On a
   * disk it is looked for beside each map and above it.
   */
  readonly project?: Location | false
}

const textOf = (location: Location): string =>
  typeof location === 'string' ? location : location.href

/**
 * Reads a Tiled map, each map of a Tiled world, or each level of an LDtk project. It takes a URL, or
 * in Node also a path, and throws a `DataError` that names the file for whatever it cannot read.
 */
export function loadMaps(url: Location, { project }: LoadOptions = {}): Promise<GameMap[]> {
  return readMaps(createSource(project && addressOf(textOf(project))), textOf(url))
}
