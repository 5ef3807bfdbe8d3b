// Lets a game's modules import maps under jiti, as they do under Vite.
import { createJiti, type JitiOptions } from 'jiti'
import { loadMaps, MAP_FILE } from '../maps/load.ts'
import { redirectImports } from './redirect-imports.ts'

/** A Babel plugin that points a file's imports of maps at virtual modules, and those modules. */
export function importMaps(options: JitiOptions): {
  pluginFor(importer: string): object
  virtualModules: Record<string, unknown>
} {
  const virtualModules = {}

  function redirect(specifier: string, importer: string): string | undefined {
    if (!MAP_FILE.test(specifier)) return undefined
    const url = createJiti(importer, options).esmResolve(specifier, { try: true })
    if (!url) return undefined
    const name = `map:${url}`
    if (name in virtualModules) return name
    let loading: Promise<object> | undefined
    const get = (): Promise<object> => {
      loading ??= loadMaps(url).then((maps) => ({ __esModule: true, default: maps }))
      return loading
    }
    Object.defineProperty(virtualModules, name, { get })
    return name
  }

  function pluginFor(importer: string): object {
    return redirectImports((specifier) => redirect(specifier, importer))
  }

  return { pluginFor, virtualModules }
}
