import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { createJiti, type Jiti, type JitiOptions } from 'jiti'
import type { Game } from '../systems/defaults.ts'
import { importMaps } from './map-imports.ts'
import { redirectImports } from './redirect-imports.ts'

interface ImportDeclaration {
  readonly source: { readonly value: string }
  readonly specifiers: readonly { type: string }[]
}

/** A Babel plugin. Without it, jiti takes a JSON file's "default" key for its default export. */
const importWholeJson = {
  visitor: {
    ImportDeclaration({ node }: { node: ImportDeclaration }): void {
      if (!node.source.value.endsWith('.json')) return
      for (const specifier of node.specifiers)
        if (specifier.type === 'ImportDefaultSpecifier') specifier.type = 'ImportNamespaceSpecifier'
    },
  },
}

const ENGINE_ENTRY = /^@orrery\/engine(\/|$)/

/**
 * A Babel plugin that gives a game this command's own engine, wherever a tsconfig's `paths` or another
 * install would lead. jiti leaves built ES modules to Node, so the two share one instance of it.
 */
const importOwnEngine = redirectImports((specifier) =>
  ENGINE_ENTRY.test(specifier)
    ? createJiti(import.meta.url, { fsCache: false }).esmResolve(specifier, { try: true })
    : undefined,
)

const LOADING: JitiOptions = {
  fsCache: false,
  // Its interop would put a proxy in the way of every call from one module to another.
  interopDefault: false,
  tsconfigPaths: true,
}

function createLoader(file: string): Jiti {
  const { pluginFor, virtualModules } = importMaps(LOADING)
  const compiler = createJiti(file, LOADING)
  // jiti does not tell Babel which file it is compiling, so each gets a plugin of its own.
  const transform: JitiOptions['transform'] = (options) => {
    const plugins = [importWholeJson, importOwnEngine, pluginFor(options.filename ?? file)]
    return { code: compiler.transform({ ...options, babel: { plugins } }) }
  }
  return createJiti(file, { ...LOADING, virtualModules, transform })
}

/** One export of a TypeScript or JavaScript module. */
export async function loadExport<Value>(path: string, name: string): Promise<Value> {
  if (!existsSync(path)) throw new Error(`There is no file ${path}.`)
  const file = resolve(path)
  const module = await createLoader(file).import<Record<string, Value>>(file)
  if (module[name] === undefined) throw new Error(`${path} does not export "${name}".`)
  return module[name]
}

export async function loadGameModule(path: string): Promise<Game> {
  const game = await loadExport<Game>(path, 'game')
  if (!game.compiled) throw new Error(`The "game" that ${path} exports is not from defineGame.`)
  return game
}
