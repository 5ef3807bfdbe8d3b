// Lets a game's modules import maps under jiti, as they do under Vite.
import { createJiti, type JitiOptions } from 'jiti'
import { loadMaps, MAP_FILE } from '../maps/load.ts'

interface StringPath {
  readonly node: { value: string }
  readonly key: unknown
  readonly parent: { type: string; callee?: { type: string } }
}

/** Whether a string names the module of an import or an export. */
const namesModule = ({ key, parent }: StringPath): boolean =>
  key === 'source' || parent.callee?.type === 'Import'

/** A Babel plugin that points a file's imports of maps at virtual modules, and those modules. */
export function importMaps(options: JitiOptions): {
  pluginFor(importer: string): object
  virtualModules: Record<string, unknown>
} {
  const virtualModules = {}

  function redirect(path: StringPath, importer: string): void {
    const { node } = path
    if (!namesModule(path) || !MAP_FILE.test(node.value)) return
    const url = createJiti(importer, options).esmResolve(node.value, { try: true })
    if (!url) return
    node.value = `map:${url}`
    if (node.value in virtualModules) return
    let loading: Promise<object> | undefined
    const get = (): Promise<object> => {
      loading ??= loadMaps(url).then((maps) => ({ __esModule: true, default: maps }))
      return loading
    }
    Object.defineProperty(virtualModules, node.value, { get })
  }

  function pluginFor(importer: string): object {
    const StringLiteral = (path: StringPath): void => redirect(path, importer)
    const Program = (program: { traverse(visitor: object): void }): void =>
      program.traverse({ StringLiteral })
    return { visitor: { Program } }
  }

  return { pluginFor, virtualModules }
}
