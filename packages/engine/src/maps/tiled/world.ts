import * as z from 'zod/mini'
import { quote } from '../../schema/faults.ts'
import type { GameMap } from '../../systems/tiles/map.ts'
import { refer, type Source } from '../source/files.ts'
import { listFolder, parseAddress } from '../source/host.ts'
import { fail, listOf, type Place, parse } from '../source/refusal.ts'
import { loadTiledMap } from './map.ts'
import { readDocument } from './xml.ts'

const worldFormat = z.object({
  maps: listOf(z.object({ fileName: z.string() })),
  patterns: listOf(z.object({ regexp: z.string() })),
})

function compile(file: Place, regexp: string): RegExp {
  try {
    return new RegExp(regexp)
  } catch {
    return fail(file, `The pattern ${quote(regexp)} is not a regular expression.`)
  }
}

/** The files beside a world that match a pattern, by the x and then the y that it captures. */
async function filesMatching(source: Source, file: Place, regexp: string): Promise<string[]> {
  const folder = parseAddress('.', file.url).href
  const names =
    (await listFolder(folder)) ??
    fail(
      file,
      'Patterns are not supported where a folder cannot be listed. Import the world, or list its maps.',
    )
  source.urls.add(folder)
  const pattern = compile(file, regexp)
  return names
    .sort()
    .map((name) => ({ name, match: pattern.exec(name) }))
    .flatMap(({ name, match }) =>
      match ? [{ name, x: Number(match[1]), y: Number(match[2]) }] : [],
    )
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map(({ name }) => name)
}

export async function loadWorld(source: Source, file: Place, data: unknown): Promise<GameMap[]> {
  const { maps, patterns } = parse(file, worldFormat, data)
  const matched = await Promise.all(
    patterns.map(({ regexp }) => filesMatching(source, file, regexp)),
  )
  const paths = new Set([...maps.map(({ fileName }) => fileName), ...matched.flat()])
  if (paths.size === 0) fail(file, 'The world has no maps.')
  return Promise.all(
    [...paths].map(async (path) => {
      const map = await readDocument(source, refer(file, 'map', path))
      return loadTiledMap(source, map.file, map.data)
    }),
  )
}
