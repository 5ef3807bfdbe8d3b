import { quote } from '../../schema/faults.ts'
import type { GameMap } from '../../systems/tiles/map.ts'
import { createPalette } from '../parts/palette.ts'
import { parseJson, readText, refer, type Source } from '../source/files.ts'
import { fail, type Place, parse } from '../source/refusal.ts'
import { type LevelData, levelFormat, projectFormat } from './format.ts'
import { readLevel } from './level.ts'
import { neighboursOf, placeLevels } from './world.ts'

/** A level in full, and the file that holds it. */
async function openLevel(
  source: Source,
  project: Place,
  level: LevelData,
): Promise<[Place, LevelData]> {
  if (level.layerInstances || !level.externalRelPath) return [project, level]
  const { file, text } = await readText(source, refer(project, 'level', level.externalRelPath))
  return [file, parse(file, levelFormat, parseJson(file, text))]
}

/** Each level's name, by its iid. Levels of several worlds that share one get their world's too. */
function nameLevels(levels: { world: string; level: LevelData }[]): Map<string, string> {
  const uses = new Map<string, number>()
  for (const { level } of levels) uses.set(level.identifier, (uses.get(level.identifier) ?? 0) + 1)
  return new Map(
    levels.map(({ world, level: { iid, identifier } }) => [
      iid,
      world && uses.get(identifier) !== 1 ? `${world}/${identifier}` : identifier,
    ]),
  )
}

export async function loadProject(
  source: Source,
  file: Place,
  data: Record<string, unknown>,
): Promise<GameMap[]> {
  if (String(data.jsonVersion).startsWith('0.'))
    fail(file, `LDtk ${quote(data.jsonVersion)} is not supported. Save it again in 1.0 or later.`)
  const project = parse(file, projectFormat, data)
  const levels = [{ ...project, identifier: '' }, ...project.worlds].flatMap((world) => {
    const places = placeLevels(world.levels, world.worldLayout)
    return world.levels.map((level, i) => ({ world: world.identifier, level, inWorld: places[i] }))
  })
  if (levels.length === 0) fail(file, 'The project has no levels.')
  const shared = { source, file, project, levelNames: nameLevels(levels) }
  return Promise.all(
    levels.map(async ({ level, inWorld }) => {
      const context = { ...shared, palette: createPalette(), objects: [] }
      const map = await readLevel(context, ...(await openLevel(source, file, level)))
      return { ...map, inWorld, neighbours: neighboursOf(level, shared.levelNames) }
    }),
  )
}
