import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { register } from 'tsx/esm/api'
import type { Game } from '../systems/defaults.ts'

register()

/** One export of a TypeScript or JavaScript module. */
export async function loadExport<Value>(path: string, name: string): Promise<Value> {
  if (!existsSync(path)) throw new Error(`There is no file ${path}.`)
  const module = await import(pathToFileURL(path).href)
  if (module[name] === undefined) throw new Error(`${path} does not export "${name}".`)
  return module[name]
}

export async function loadGameModule(path: string): Promise<Game> {
  const game = await loadExport<Game>(path, 'game')
  if (!game.compiled) throw new Error(`The "game" that ${path} exports is not from defineGame.`)
  return game
}
