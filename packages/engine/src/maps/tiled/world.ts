import * as z from 'zod/mini'
import { quote } from '../../schema/faults.ts'
import type { GameMap, Neighbour } from '../../systems/tiles/map.ts'
import { refer, type Source } from '../source/files.ts'
import { listFolder, parseAddress } from '../source/host.ts'
import { fail, listOf, one, type Place, parse, zero } from '../source/refusal.ts'
import { loadTiledMap } from './map.ts'
import { readDocument } from './xml.ts'

const patternFormat = z.object({
  regexp: z.string(),
  multiplierX: one,
  multiplierY: one,
  offsetX: zero,
  offsetY: zero,
})

const worldFormat = z.object({
  maps: listOf(z.object({ fileName: z.string(), x: zero, y: zero })),
  patterns: listOf(patternFormat),
})

/** A map's file, and its place in the world. */
type Entry = z.output<typeof worldFormat>['maps'][number]

function compile(file: Place, regexp: string): RegExp {
  try {
    return new RegExp(regexp)
  } catch {
    return fail(file, `The pattern ${quote(regexp)} is not a regular expression.`)
  }
}

/** The files beside a world that match a pattern, by the x and then the y that it captures. */
async function filesMatching(
  source: Source,
  file: Place,
  pattern: z.output<typeof patternFormat>,
): Promise<Entry[]> {
  const { multiplierX, multiplierY, offsetX, offsetY } = pattern
  const folder = parseAddress('.', file.url).href
  const names =
    (await listFolder(folder)) ??
    fail(
      file,
      'Patterns are not supported where a folder cannot be listed. Import the world, or list its maps.',
    )
  source.urls.add(folder)
  const expression = compile(file, pattern.regexp)
  return names
    .sort()
    .flatMap((fileName) => {
      const match = expression.exec(fileName)
      return match ? [{ fileName, x: Number(match[1]) || 0, y: Number(match[2]) || 0 }] : []
    })
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map(({ fileName, x, y }) => ({
      fileName,
      x: x * multiplierX + offsetX,
      y: y * multiplierY + offsetY,
    }))
}

/** The side of a map on which another touches it, if it does. */
function sideOf(map: GameMap, other: GameMap): Neighbour['side'] | undefined {
  const x = other.inWorld.x + other.left - map.inWorld.x - map.left
  const y = other.inWorld.y + other.top - map.inWorld.y - map.top
  if (x > map.width || x < -other.width || y > map.height || y < -other.height) return undefined
  const across = x === map.width ? 'east' : x === -other.width ? 'west' : undefined
  const down = y === map.height ? 'south' : y === -other.height ? 'north' : undefined
  return down && across ? `${down}-${across}` : (down ?? across ?? 'overlapping')
}

function neighboursOf(map: GameMap, all: readonly GameMap[]): Neighbour[] {
  return all.flatMap((other) => {
    const side = other !== map && sideOf(map, other)
    return side ? [{ name: other.name, side }] : []
  })
}

export async function loadWorld(source: Source, file: Place, data: unknown): Promise<GameMap[]> {
  const { maps, patterns } = parse(file, worldFormat, data)
  const matched = await Promise.all(patterns.map((each) => filesMatching(source, file, each)))
  const entries = new Map<string, Entry>()
  for (const entry of [...maps, ...matched.flat()])
    if (!entries.has(entry.fileName)) entries.set(entry.fileName, entry)
  if (entries.size === 0) fail(file, 'The world has no maps.')
  const all = await Promise.all(
    [...entries.values()].map(async ({ fileName, x, y }) => {
      const map = await readDocument(source, refer(file, 'map', fileName))
      return { ...(await loadTiledMap(source, map.file, map.data)), inWorld: { x, y, depth: 0 } }
    }),
  )
  return all.map((map) => ({ ...map, neighbours: neighboursOf(map, all) }))
}
