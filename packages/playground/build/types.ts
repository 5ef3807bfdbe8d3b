// Gathers the type declarations that the editor knows, laid out as in a project's node_modules.
import { readFileSync } from 'node:fs'
import { pathOf, readFolder, type Written } from './folders.ts'

const ENGINE = '/node_modules/@orrery/engine'

const read = (path: string): string => readFileSync(pathOf(path), 'utf8')

/** One of TypeScript's own libraries, and those that it refers to. */
function library(name: string): [string, string][] {
  const text = read(`node_modules/typescript/lib/lib.${name}.d.ts`)
  const references = [...text.matchAll(/^\/\/\/ <reference lib="(.+?)"/gm)]
  return [[`/lib.${name}.d.ts`, text], ...references.flatMap(([, each]) => library(each))]
}

export function gatherTypes(): Written {
  const engine = readFolder(pathOf('../engine/dist'))
    .filter(([path]) => path.endsWith('.d.ts'))
    .map(([path, bytes]) => [`${ENGINE}/dist/${path}`, bytes.toString()])
  const types = Object.fromEntries([
    ...['es2022', 'dom', 'dom.iterable'].flatMap(library),
    ...engine,
    [`${ENGINE}/package.json`, read('../engine/package.json')],
    [`${ENGINE}/map-files.d.ts`, read('../engine/map-files.d.ts')],
    ['/node_modules/pixi.js/index.d.ts', read('node_modules/pixi.js/dist/pixi.js.d.ts')],
  ])
  return { 'types.json': JSON.stringify(types) }
}
