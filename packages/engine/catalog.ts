// The names that each optional mechanic declares. The build writes them to src/systems/catalog.json, so
// that a fault can name the mechanic to list without the game having to load it.
import type { Catalog } from './src/game/declarations.ts'
import type { Mechanic } from './src/game/mechanic.ts'
import * as exported from './src/mechanics.ts'

function namesByKind(mechanic: Mechanic): Record<string, string[]> {
  const { components = [], resources = [], events = [], effects = [], sections = [] } = mechanic
  const names: Record<string, string[]> = {}
  for (const { kind, name } of [...components, ...resources, ...events, ...effects]) {
    names[kind] = [...(names[kind] ?? []), name]
  }
  // In a definition, a section is a key like any resource.
  for (const { name } of sections) names.resource = [...(names.resource ?? []), name]
  return names
}

export const catalog: Catalog = Object.fromEntries(
  Object.entries(exported).flatMap(([name, each]) =>
    'kind' in each && each.kind === 'mechanic' ? [[name, namesByKind(each)]] : [],
  ),
)
