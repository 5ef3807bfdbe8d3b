// Links and runs a program's modules.
import type { Libraries } from './libraries.ts'
import { guardLoop } from './loop-guard.ts'
import { addressOf, type Program } from './messages.ts'

export type Exports = Record<string, unknown>

/** Every file of code is at the top of the project, so a path needs only tidying. */
const tidy = (path: string): string => path.replace(/^(\.\/)+/, '')

const fileOf = (specifier: string): string => `${tidy(specifier).replace(/\.[jt]s$/, '')}.ts`

/** Returns what runs a file of the program, once, after those that it imports. */
export function link(
  { edition, modules, assets }: Program,
  libraries: Libraries,
): (file: string) => Promise<Exports> {
  const loaded = new Map<string, Exports>()

  function $asset(path: string): URL {
    if (Object.hasOwn(assets.urls, tidy(path))) return new URL(assets.urls[tidy(path)])
    throw new Error(`There is no file "${path}" in this project.`)
  }

  function require(specifier: string): object {
    if (Object.hasOwn(libraries, specifier)) return libraries[specifier]
    if (!specifier.startsWith('.'))
      throw new Error(`The playground has the engine and pixi.js, but not "${specifier}".`)
    const json = assets.json[tidy(specifier)]
    // With no `__esModule`, an asset is taken for the default export.
    return loaded.get(fileOf(specifier)) ?? (json ? JSON.parse(json) : $asset(specifier).href)
  }

  async function load(file: string): Promise<Exports> {
    if (loaded.has(file)) return loaded.get(file) ?? {}
    if (!Object.hasOwn(modules, file)) throw new Error(`There is no ${file} in this project.`)
    const { code, imports } = modules[file]
    const exports: Exports = {}
    loaded.set(file, exports)
    const ownFiles = imports.filter((each) => each.startsWith('.')).map(fileOf)
    for (const each of ownFiles) if (Object.hasOwn(modules, each)) await load(each)
    const $meta = { url: addressOf(edition, file), env: { DEV: true, PROD: false } }
    const scope = { exports, require, $asset, $meta, $guard: guardLoop }
    // The code starts on the first line, so that its source map still holds.
    const source = `(async (${Object.keys(scope)}) => {${code}\n})\n//# sourceURL=${$meta.url}`
    // biome-ignore lint/security/noGlobalEval: running the user's code is what the sandbox is for.
    await globalThis.eval(source)(...Object.values(scope))
    return exports
  }

  return load
}
